"""Prints each include or file that breaks the layering of the sources."""
import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

LIB = Path(sys.argv[1]).resolve()
MAX_FILES = 20
# These serve any library, and so include none.
NEUTRAL = ("core/", "driver/check/", "driver/files/", "driver/fix/", "driver/git/",
           "driver/parse/")
OF_LIBRARY = re.compile(r"(rules/)?(ck|cktile|pto)/")
FOREIGN_WORDS = {"core/flow/": r"\btile(?!lint)|Tile|[Pp]ipe|[Ff]lag|Ascend|PTO|pto",
                 "core/origin/": r"\bParam\b|\bck::|\bpto::"}


def includes(path):
    for name in re.findall(r'^#include "(.*)"', path.read_text(), re.M):
        for found in (path.parent / name, LIB / name):
            if found.is_file():
                yield found.resolve().relative_to(LIB)
                break


def faults():
    needs, sizes = defaultdict(set), defaultdict(int)
    for path in sorted(LIB.rglob("*")):
        own = path.relative_to(LIB)
        if path.suffix not in (".h", ".hpp", ".cpp") or own.parts[0] == "fallback":
            continue
        sizes[own.parent] += own.parts[0] in ("ck", "cktile", "pto")
        for folder, words in FOREIGN_WORDS.items():
            if str(own).startswith(folder) and (word := re.search(words, path.read_text())):
                yield f"{own} speaks of '{word[0]}'"
        for other in includes(path):
            if str(own).startswith(NEUTRAL) and OF_LIBRARY.match(str(other)):
                yield f"{own} includes {other}"
            # Where the two paths part, one folder needs its sibling.
            for depth, (mine, theirs) in enumerate(zip(own.parts[:-1], other.parts[:-1]), 1):
                if mine != theirs:
                    needs["/".join(own.parts[:depth])].add("/".join(other.parts[:depth]))
                    break
    yield from (f"{folder} has {size} files" for folder, size in sizes.items() if size > MAX_FILES)
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        yield "these folders include each other: " + ", ".join(sorted(set(error.args[1])))


sys.exit("\n".join(faults()) or 0)
