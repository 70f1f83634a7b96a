"""Runs `check --fix` on seeded projects that share rows, constants and tiles.

Plain Clang is the judge. It compiles each source in each build, before and after, and gives the
type behind every name and the symbols that the project leaves undefined. The database never lists
all the builds.
"""
import json
import random
import re
import subprocess
import sys
from pathlib import Path

INPUTS, WORK, COUNT = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
BUILDS = [[], ["-DSMALL"], ["-DTUNED=64"]]
SOURCES = ["a.cpp", "b.cpp"]
SMALL_BACK = "S<4, 32, 1>, COPY, S<4, 32, 1>, COPY, 1, 1, S<1, 32, 1, 4>, 8"


def large(threads, rows=128):
    return f"Xdl<FRONT, {threads}, {rows}, 128, 32, 8, 8, 32, 32, 2, 2, BACK>"


def small(threads, rows=64):
    return f"Xdl<FRONT, {threads}, {rows}, 128, 32, 8, 8, 32, 32, 2, 2, {SMALL_BACK}>"


LEGAL = [large(256), small(128)] + [f"Vec<float, 8, {columns}>" for columns in (16, 32)]


class Project:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines = {name: [] for name in ["shared.hpp", "late.inc", *SOURCES]}
        # For each source: types that must stay if they are legal, and types that must stay anyway.
        self.watched = {name: [] for name in SOURCES}
        self.pinned = {name: [] for name in SOURCES}
        self.prototypes = {}
        self.names = 0
        for _ in range(self.random.randint(2, 4)):
            self.random.choice([self.add_rows, self.add_rows, self.add_template, self.add_tile])()

    def fresh(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def readers(self, file):
        return {"shared.hpp": SOURCES, "late.inc": ["a.cpp"]}.get(file, [file])

    def at_or_after(self, file):
        return self.random.choice({"shared.hpp": list(self.lines), "a.cpp": ["a.cpp", "late.inc"]}
                                  .get(file, [file]))

    def watch(self, file, name):
        for source in self.readers(file):
            self.watched[source].append(name)

    def define(self, file, values):
        """Declares a number in one of the ways that people do, and returns its spelling."""
        name, (value, other) = self.fresh("K"), self.random.sample(values, 2)
        text, spelling = self.random.choice([
            ("", str(value)),
            (f"constexpr int {name} = {value};", name),
            (f"#define {name} {value}", name),
            (f"struct {name} {{ static constexpr int N = {value}; }};", f"{name}::N"),
            (f"constexpr int {name} = {value // 2};", f"2 * {name}"),
            (f"#ifdef SMALL\nconstexpr int {name} = {value};\n#else\n"
             f"constexpr int {name} = {other};\n#endif", name),
            (f"#ifdef TUNED\n#define {name} TUNED\n#else\n#define {name} {value}\n#endif", name),
            ("", f"\n#ifdef SMALL\n{value}\n#else\n{other}\n#endif\n")])
        self.lines[file].append(text)
        if text and "#if" not in text and self.random.random() < 0.4:
            check = f"static_assert({spelling} == {value});"
            self.lines[self.at_or_after(file)].append(
                self.random.choice([check, f"#ifdef SMALL\n{check}\n#endif"]))
        return spelling

    def add_rows(self):
        home = self.random.choice(["shared.hpp", *SOURCES])
        number = self.define(home, [64, 128, 256])
        for _ in range(self.random.randint(1, 3)):
            file, name = self.at_or_after(home), self.fresh("Row")
            row = self.random.choice(
                [large(number), small(number), large(256, number), small(128, number)])
            self.lines[file].append(f"using {name} = {row};")
            self.watch(file, name)

    def add_template(self):
        home, name = self.random.choice(["shared.hpp", *SOURCES]), self.fresh("Conv")
        row, values = self.random.choice([(large("N"), [128, 256]), (large(256, "N"), [64, 128])])
        is_alias = self.random.random() < 0.5
        self.lines[home].append(f"template <int N> using {name} = {row};" if is_alias else
                                f"template <int N> struct {name} {{ using Op = {row}; }};")
        for _ in range(self.random.randint(1, 2)):
            file, use = self.at_or_after(home), self.fresh("Use")
            named = f"{name}<{self.define(file, values)}>"
            self.lines[file].append(f"using {use} = {named}{'' if is_alias else '::Op'};")
            self.watch(file, use)
            if not is_alias and home == "shared.hpp" and self.random.random() < 0.5:
                self.call_across(f"{name}<{self.random.choice(values)}>",
                                 "typename decltype(X)::Op Op;")

    def call_across(self, parameter, body):
        """One source defines a function, and the other declares it for itself and calls it."""
        name = self.fresh("across")
        self.lines["a.cpp"].append(f"void {name}({parameter} X) {{ {body} }}")
        self.lines["b.cpp"].append(
            f"#include \"{name}.hpp\"\nvoid {self.fresh('caller')}() {{ {name}({{}}); }}")
        self.lines["a.cpp"].insert(0, f"#include \"{name}.hpp\"")
        self.prototypes[f"{name}.hpp"] = f"void {name}({parameter});\n"

    def add_tile(self):
        home, name = self.random.choice(["shared.hpp", *SOURCES]), self.fresh("T")
        columns = self.define(home, [16, 20, 32, 36])
        self.lines[home].append(f"using {name} = Vec<float, 8, {columns}>;")
        self.watch(home, name)
        file = self.at_or_after(home)
        is_placed = self.random.random() < 0.4
        place = "pto::TASSIGN(A, 0); pto::TASSIGN(B, 640);" if is_placed else ""
        self.lines[file].append(
            f"inline void {self.fresh('kernel')}() {{ {name} A, B; {place} pto::TADD(A, B, B); }}")
        if is_placed:
            for source in self.readers(file):
                self.pinned[source].append(name)
        if home == "shared.hpp" and self.random.random() < 0.5:
            self.call_across(name, "pto::TADD(X, X, X);")

    def write(self, root):
        root.mkdir(parents=True)
        head = {"shared.hpp": '#include "ck-rows.hpp"\n#include "pto-ascend.h"\n', "late.inc": ""}
        for file, lines in self.lines.items():
            tail = '\n#include "late.inc"\n' if file == "a.cpp" else "\n"
            start = head.get(file, '#include "shared.hpp"\n')
            (root / file).write_text(start + "\n".join(lines) + tail)
        for file, text in self.prototypes.items():
            (root / file).write_text(text)
        listed = self.random.sample(BUILDS, self.random.randint(1, 2))
        (root / "compile_commands.json").write_text(json.dumps([
            {"directory": str(root), "file": source,
             "arguments": ["c++", "-std=c++17", f"-I{INPUTS}", *flags, "-c", source]}
            for source in SOURCES for flags in listed]))

    def observe(self, root, source, flags):
        """The mangled type behind each name, and the symbols that are defined and needed."""
        types = LEGAL + self.watched[source]
        probes = "".join(f"void probe{index}x(List<{name}>) {{}}\n"
                         for index, name in enumerate(types))
        run = subprocess.run(
            ["clang++", "-std=c++17", f"-I{INPUTS}", *flags,
             "-w", "-S", "-emit-llvm", "-o-", "-xc++", "-"],
            input=f'#include "{source}"\n{probes}', cwd=root, text=True, capture_output=True)
        assert run.returncode == 0, f"{root / source} does not compile with {flags}:\n{run.stderr}"
        mangled = dict(re.findall(r"@_Z\d+probe(\d+)x(\w+)", run.stdout))
        return ({name: mangled[str(index)] for index, name in enumerate(types)},
                {kind: set(re.findall(rf"^{kind} .*@(\w*across\w+)", run.stdout, re.M))
                 for kind in ["define", "declare"]})

    def survey(self, root):
        seen = {}
        for flags in BUILDS:
            defined, needed = set(), set()
            for source in SOURCES:
                seen[source, tuple(flags)], symbols = self.observe(root, source, flags)
                defined |= symbols["define"]
                needed |= symbols["declare"]
            assert needed <= defined, f"{root} does not link with {flags}"
        return seen


num_fixed = num_left = num_guarded = 0
for seed in range(COUNT):
    project, root = Project(seed), WORK / str(seed)
    project.write(root)
    before = project.survey(root)
    paths = project.random.choice([[], ["a.cpp"]])
    run = subprocess.run(["tilelint", "check", "--fix", "-j1", *paths],
                         cwd=root, text=True, capture_output=True)
    assert run.returncode in (0, 1), f"{root}:\n{run.stdout}{run.stderr}"
    counts = re.search(r"(\d+) found.*fixed (\d+) .*; (\d+) left", run.stdout, re.S)
    found, fixed, left = map(int, counts.groups())
    assert found == fixed + left and run.returncode == (left > 0), f"{root}:\n{run.stdout}"
    num_fixed += fixed
    num_left += left
    if not fixed:
        continue
    for (source, flags), after in project.survey(root).items():
        old = before[source, flags]
        for name in project.watched[source]:
            if name in project.pinned[source] or old[name] in [old[each] for each in LEGAL]:
                num_guarded += 1
                assert after[name] == old[name], \
                    f"{root / source}: --fix changed {name} for {flags}"

print(f"{COUNT} projects: {num_fixed} fixed, {num_left} left, "
      f"{num_guarded} legal types unchanged")
# A --fix that did nothing would pass all of the above.
assert min(num_fixed, num_left, num_guarded) >= COUNT // 3
