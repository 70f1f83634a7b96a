"""Runs `check` on seeded projects, before and after random edits, in ways that must agree.

A batch gives the findings of its files alone, the default gives those of --full, and
--changed-since gives those that only the later of two whole runs has. Each instance has a name of
its own, so a name and a message tell findings apart without tilelint's help.
"""
import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

INPUTS, WORK, COUNT = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]) // 5
THREADS = [256, 256, 128, 64]
FLAGS = "-std=c++17\n-Iinc\n-Iinclude\n-Ick/include\n-Icurrent\n-isystemsystem\n"
TUNED = ("#pragma once\n#if{} SMALL\nconstexpr int Tuned = 128;\n"
         "#else\nconstexpr int Tuned = 256;\n#endif\n")
SWITCHES = ["", "", "#define SMALL 1\n", '#include "switch.h"\n', "#include <ck/switch.h>\n"]


def row(name, threads):
    return f"using {name} = Xdl<FRONT, {threads}, AFTER_BLOCK>;\n"


class Project:
    def __init__(self, seed):
        self.random, self.root, self.names = random.Random(seed), WORK / str(seed), 0
        self.write("compile_flags.txt", FLAGS)
        self.write("ck/include/ck/ck.hpp", (INPUTS / "ck.hpp").read_text())
        self.write(
            "inc/rows.hpp", (INPUTS / "ck-rows.hpp").read_text().replace("ck.hpp", "ck/ck.hpp"))
        self.write("ck/include/ck/tune.hpp", TUNED.format(self.random.choice(["def", ""])))
        self.write("ck/include/ck/switch.h", "#pragma once\n#define SMALL 1\n")
        self.write("inc/switch.h", "#ifndef SMALL\n#define SMALL 1\n#endif\n")
        for name in ["src/sizes.h", "inc/sizes.h"]:
            self.write(name, f"#pragma once\nconstexpr int Size = {self.threads()};\n")
        for name in ["v1/linked.h", "v2/linked.h"]:
            self.write(name, f"#pragma once\nconstexpr int Linked = {self.threads()};\n")
        (self.root / "current").symlink_to("v1")
        self.write("inc/shared.hpp", row(self.fresh(), "Tuned") + row(self.fresh(), self.threads()))
        self.write("include/ck/own.hpp",
                   "inline void own() {\n" + row(self.fresh(), self.threads()) + "}\n")
        self.write("system/make.hpp", "template <int N> int make() "
                   "{ return sizeof(Xdl<FRONT, N, AFTER_BLOCK>); }\n")
        for _ in range(self.random.randint(3, 5)):
            self.add_source()

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def threads(self):
        return self.random.choice(THREADS)

    def fresh(self):
        self.names += 1
        return f"Op{self.names}"

    def sources(self):
        return sorted(self.root.glob("src/*.cpp"))

    def add_source(self):
        start = [self.random.choice(SWITCHES), "#include <ck/tune.hpp>\n", '#include "rows.hpp"\n']
        self.random.shuffle(start)
        parts = [row(self.fresh(), "Tuned"), row(self.fresh(), self.threads()),
                 '#include "sizes.h"\n' + row(self.fresh(), "Size"),
                 "#include <linked.h>\n" + row(self.fresh(), "Linked"),
                 '#include "shared.hpp"\n', "#include <ck/own.hpp>\n",
                 f"#include <make.hpp>\nint {self.fresh()} = make<{self.threads()}>();\n"]
        self.write(f"src/{self.fresh()}.cpp", "".join(start + self.random.sample(parts, 3)))

    def edit(self):
        source = self.random.choice(self.sources())
        numbered = [path for path in sorted(
            self.root.glob("[siv]*/**/*.*")) if path.name != "rows.hpp"]

        def change(path, pattern, text):
            path.write_text(re.sub(pattern, text, path.read_text(), count=1))

        def relink():
            (self.root / "current").unlink()
            (self.root / "current").symlink_to("v2")

        def retune():
            change(self.random.choice(numbered), r"\b(256|128|64)\b", str(self.threads()))

        self.random.choice([
            retune, retune, retune, relink, self.add_source,
            lambda: len(self.sources()) > 1 and source.unlink(),
            lambda: source.rename(source.with_name(f"{self.fresh()}.cpp")),
            lambda: change(source, "^", "// A comment.\n"),
            lambda: change(source, "^", self.random.choice(SWITCHES)),
            lambda: (self.root / "src/sizes.h").unlink(missing_ok=True),
            lambda: self.write("compile_flags.txt", FLAGS + "-DSMALL=1\n"),
            lambda: change(self.root / "src/.tilelint", "block-size", "kpack"),
            lambda: self.git("add", "-A")])()

    def git(self, *words):
        subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *words],
                       cwd=self.root, check=True, capture_output=True)

    def findings(self, *words):
        run = subprocess.run(["tilelint", "check", "--format=json", "-j1", *map(str, words)],
                             cwd=self.root, capture_output=True, text=True)
        assert run.returncode in (0, 1), f"{self.root}: {run.stderr}"

        def name_at(finding):
            line = (self.root / finding["file"]).read_text().splitlines()[finding["line"] - 1]
            return re.search(r"Op\d+", line)[0]

        return {(name_at(each), each["message"]) for each in json.loads(run.stdout)["findings"]}


def require_equal(project, what, given, due):
    assert given == due, f"{project.root}: {what} adds {given - due} and lacks {due - given}"


def main():
    found = new = 0
    for seed in range(COUNT):
        project = Project(seed)
        project.write(
            "src/.tilelint", project.random.choice(["", "", "", "disable: ck-block-size\n"]))
        before = project.findings("src")
        for words in [("init",), ("add", "-A"), ("commit", "-m", "first")]:
            project.git(*words)
        for _ in range(project.random.randint(1, 3)):
            project.edit()
        after = project.findings("src")
        require_equal(
            project, "a batch", after, set().union(*map(project.findings, project.sources())))
        require_equal(project, "the default", after, project.findings("--full", "src"))
        require_equal(project, "--changed-since",
                      project.findings("--changed-since=HEAD", "src"), after - before)
        found, new = found + len(after), new + len(after - before)
        shutil.rmtree(project.root)
    print(f"{found} findings, of which {new} are new")
    assert 0 < new < found


main()
