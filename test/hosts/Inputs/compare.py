"""compare.py BUILD FILE [FLAG]...: fails unless the four hosts report and fix FILE alike.

Prints the findings that they agree on.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "utils"))
from lsp import Client  # noqa: E402

build, original, flags = Path(sys.argv[1]), Path(sys.argv[2]).resolve(), sys.argv[3:]
flags += ["-iquote", str(original.parent)]
FINDING = re.compile(r"^(.+?):(\d+):(\d+): warning: (.* \[tilelint-[a-z0-9-]+\])$", re.M)


def output(*command):
    run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert run.returncode in (0, 1), run.stdout
    return run.stdout


def place(path, line, column, message):
    # clangd capitalises messages.
    return Path(path).name, int(line), int(column), message[0].upper() + message[1:]


def printed(text):
    return [place(*match) for match in FINDING.findall(text)]


def compiler(path):
    command = ["clang++", "-fsyntax-only", f"-fplugin={build}/lib/tilelint.so", *flags, path]
    found = printed(output(*command))
    output(*command, "-Xclang", "-fixit", "-Xclang", "-fix-what-you-can")
    return found


def tidy(path):
    return printed(output("clang-tidy", f"--load={build}/lib/tilelint-tidy.so", "--fix-errors",
                          "--config={Checks: '-*,tilelint-*', HeaderFilterRegex: '.*'}",
                          path, "--", *flags))


def command(path):
    run = subprocess.run([build / "bin/tilelint", "check", "--fix", "--format=json", path, "--",
                          *flags], capture_output=True)
    return [place(f["file"], f["line"], f["column"], f"{f['message']} [{f['rule']}]")
            for f in json.loads(run.stdout)["findings"]]


def clangd(path):
    found, edits = [], []
    with Client([str(build / "bin/tilelint-clangd")], path, flags) as editor:
        for diagnostic in editor.edit(path.read_text()):
            if match := re.match(r".* \[tilelint-[a-z0-9-]+\]", diagnostic["message"]):
                start = diagnostic["range"]["start"]
                found.append(place(path, start["line"] + 1, start["character"] + 1, match[0]))
                for action in diagnostic["codeActions"][:1]:
                    edits += action["edit"]["changes"][path.as_uri()]
        everything = {"edit": {"changes": {path.as_uri(): edits}}}
        path.write_text(editor.apply(path.read_text(), everything))
    return found


def run_on_copy(host):
    with tempfile.TemporaryDirectory() as directory:
        path = Path(shutil.copy(original, directory)).resolve()
        # Only the command realigns tables.
        return sorted(host(path)), path.read_text().split()


expected, fixed = run_on_copy(compiler)
for host in tidy, command, clangd:
    found, text = run_on_copy(host)
    assert found == expected, f"{host.__name__} differs: {set(found) ^ set(expected)}"
    assert text == fixed, f"{host.__name__} fixes differently: {' '.join(text)}"
for finding in expected:
    print("%s:%d:%d: %s" % finding)
print(len(expected), "findings in all four hosts")
