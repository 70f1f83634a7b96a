"""cache_property.py INPUTS SCRATCH STEPS: changes a project at random. After each change, a run
with the cache must print what one without it prints."""

import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

INPUTS, SCRATCH, STEPS = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
PROJECT, CACHE = SCRATCH / "project", SCRATCH / "cache"
OPERATIONS = "ck/tensor_operation/gpu/device/impl/conv.hpp"
SIZES, TABLE = "ck/utility/sizes.hpp", "ck/library/tensor_operation_instance/gpu/table.hpp"
# Each /*N*/ marks a count of threads. All have three digits, so an edit keeps the size.
FILES = {
    "include/ck/ck.hpp": "#pragma once\n",
    f"include/{OPERATIONS}": (INPUTS / "ck.hpp").read_text(),
    f"include/{SIZES}": """#pragma once
#ifndef THREADS
#define THREADS /*N*/256
#endif
#if __has_include(<optional.hpp>)
#include <optional.hpp>
#else
constexpr int Optional = /*N*/256;
#endif
constexpr int OfLibrary = THREADS;
template <class Config> constexpr int threadsOf() { return Config::Threads; }
""",
    "include/rows.hpp": (INPUTS / "ck-rows.hpp").read_text().replace('"ck.hpp"', f'"{OPERATIONS}"'),
    f"include/{TABLE}": f"""#pragma once
#include "{SIZES}"
#include "rows.hpp"
template <class A> using Table = List<Xdl<FRONT_WITH(A), /*N*/256, AFTER_BLOCK>,
                                      Xdl<FRONT_WITH(A), OfLibrary, AFTER_BLOCK>>;
""",
    "v1/linked.hpp": "constexpr int Linked = /*N*/256;\n",
    "v2/linked.hpp": "constexpr int Linked = /*N*/128;\n",
    "src/local.hpp": "#pragma once\nstruct Config { static constexpr int Threads = /*N*/256; };\n",
    "src/loose.hpp": '#include "rows.hpp"\nXdl<FRONT, /*N*/256, AFTER_BLOCK> Loose;\n',
    "src/a.cpp": f"""#include "{TABLE}"
#include "linked.hpp"
Table<NHWGC> *Rows;
Xdl<FRONT, Linked, AFTER_BLOCK> A;
Xdl<FRONT, /*N*/256, AFTER_BLOCK> B;
""",
    "src/b.cpp": f"""#include "local.hpp"
#include "{TABLE}"
Table<GNHWC> *Rows;
Xdl<FRONT, Config::Threads, AFTER_BLOCK> A;
Xdl<FRONT, Optional, AFTER_BLOCK> B;
""",
}
# What comes and goes: headers that hide others, and options.
PASSING = {
    f"first/{SIZES}": "#pragma once\nconstexpr int OfLibrary = /*N*/512, Optional = 256;\n",
    f"src/{SIZES}": "#error this is never looked for\n",
    f"src/{TABLE}": FILES[f"include/{TABLE}"].replace("256", "128"),
    "src/linked.hpp": "constexpr int Linked = /*N*/192;\n",
    "include/optional.hpp": "constexpr int Optional = /*N*/128;\n",
    ".tilelint": "disable: ck-block-size\n",
    "src/.tilelint": "target: gfx90a\nfail-fast: true\n",
}
# HIP's own headers would take ten times as long.
FLAGS = "-x c++ -std=c++20 -Ifirst -Iinclude -Ilink".split()
COMMANDS = [
    "check src", "check src -j1", "check src/a.cpp", "check src/b.cpp", "check src/b.cpp --diff",
    "check src/a.cpp --diff --keep=BlockSize", "check src --format=json", "check src/a.cpp --full",
    "check src/a.cpp --disable=ck-block-size", "check src/a.cpp --target=gfx1100",
    "check src/a.cpp --extra-arg=-DTHREADS=128", "check src/a.cpp --extra-arg=-DCK_2026",
    "check src/a.cpp --contents=src/b.cpp", "show src/a.cpp", "show src/b.cpp",
    "fit src --all --problem=N=1,C=64,K=64,input=8x8,filter=1x1"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    before = path.stat() if path.exists() else None
    path.write_text(text)
    if before:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def code_files():
    return sorted(path for path in PROJECT.rglob("*.[ch]pp") if "/link/" not in str(path))


def edit_number(rng):
    path = rng.choice([each for each in code_files() if "/*N*/" in each.read_text()])
    text = path.read_text()
    at = rng.choice([found.end() for found in re.finditer(r"/\*N\*/", text)])
    write(path, text[:at] + ("256" if text[at:at + 3] != "256" else "128") + text[at + 3:])


def edit_first_line(rng):
    path = PROJECT / rng.choice(["src/a.cpp", "src/b.cpp", "src/local.hpp"])
    line = rng.choice(["", "", "#define THREADS 128", "constexpr int Early = OfLibrary;",
                       '#include "loose.hpp"'])
    write(path, f"{line} // first\n" + re.sub(r"\A.* // first\n", "", path.read_text()))


def toggle_file(rng):
    name = rng.choice(sorted(PASSING))
    if (PROJECT / name).exists():
        (PROJECT / name).unlink()
    else:
        write(PROJECT / name, PASSING[name])


def swap_names(rng):
    first, second = rng.choice([("src/a.cpp", "src/b.cpp"), ("v1", "v2"),
                                ("v1/linked.hpp", "v2/linked.hpp")])
    for old, new in (first, "aside"), (second, first), ("aside", second):
        (PROJECT / old).rename(PROJECT / new)


def move_link(rng):
    (PROJECT / "link").unlink(missing_ok=True)
    (PROJECT / "link").symlink_to(rng.choice(["v1", "v2"]))


def damage_entry(rng):
    entries = sorted(CACHE.glob("llvmcache-*"))
    for path in rng.sample(entries, len(entries) // 4):
        path.chmod(0o600)
        path.write_bytes(rng.choice([path.read_bytes()[:rng.randrange(100)],
                                     rng.choice(entries).read_bytes()]))
        path.chmod(0o400)


def start(command, *more):
    return subprocess.Popen(
        ["tilelint", *command.split(), *more, "--", *FLAGS],
        cwd=PROJECT, env={**os.environ, "TILELINT_CACHE_DIR": str(CACHE)}, text=True,
        stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)


def outcome(process):
    return *process.communicate(), process.returncode


def entries_now():
    return {(path.name, path.stat().st_ino) for path in CACHE.glob("llvmcache-*")}


def main():
    rng = random.Random(30)
    for name, text in FILES.items():
        write(PROJECT / name, text)
    move_link(rng)
    answers, unwritten = set(), 0
    for step in range(STEPS):
        # A stale answer needs a command that has run before the change.
        if step % 4 == 0:
            commands = rng.sample(COMMANDS, 2)
        change = rng.choice([edit_number] * 3 + [toggle_file] * 3 + [
            edit_first_line, swap_names, move_link, damage_entry])
        change(rng)
        for command in commands:
            began = time.monotonic()
            expected = outcome(start(command, "--no-cache"))
            took, fate = time.monotonic() - began, rng.random()
            if fate < 0.3:
                victim = start(command)
                time.sleep(took * fate / 0.25)
                os.killpg(victim.pid, signal.SIGKILL)
                victim.communicate()
            runs = [start(command) for _ in range(2 if fate > 0.8 else 1)]
            got = [outcome(each) for each in runs]
            before = entries_now()
            got.append(outcome(start(command)))
            unwritten += before == entries_now()
            answers.add(expected)
            for each in got:
                assert each == expected, (step, change.__name__, command, each, expected)
    assert unwritten == 2 * STEPS, f"only {unwritten} second runs left the cache as it was"
    assert len(answers) > STEPS // 2, "the changes seldom changed an answer"
    shutil.rmtree(CACHE)


main()
