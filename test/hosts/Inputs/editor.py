"""editor.py FILE STEP... [-- FLAG...]: opens FILE in tilelint-clangd and prints its diagnostics.

Each step prints them again. `fix` takes the first quick fix, OLD=NEW replaces text, and
`await:TEXT` waits for a diagnostic with that text. `save` prints nothing, and `hints` and
`hover:TEXT` print those instead.
$OPTIONS has the server's initialization options, as JSON.
"""

import json
import os
import signal
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "utils"))
from lsp import Client  # noqa: E402

split = (sys.argv + ["--"]).index("--")
path, steps = Path(sys.argv[1]), sys.argv[2:split]
flags = sys.argv[split + 1:] if "--" in sys.argv else None
signal.alarm(300)
text = path.read_text()


def show(diagnostics):
    print(len(diagnostics), "diagnostics")
    for each in diagnostics:
        level = {1: "error", 2: "warning"}.get(each["severity"], "note")
        print(f"line {each['range']['start']['line'] + 1}: {level}: {each['message']}")
        for note in each.get("relatedInformation", []):
            line = note["location"]["range"]["start"]["line"] + 1
            print(f"  {Path(note['location']['uri']).name}:{line}: {note['message']}")
    return diagnostics


options = json.loads(os.environ.get("OPTIONS", "{}"))
with Client(["tilelint-clangd"], path, flags, options) as editor:
    current = show(editor.edit(text))
    for step in steps:
        name, _, wanted = step.partition(":")
        if name == "await":
            while not any(wanted in each["message"] for each in current):
                current = editor.diagnostics()
            show(current)
            continue
        if name == "hover":
            before = text[:text.index(wanted)].split("\n")
            place = {"textDocument": editor.document,
                     "position": {"line": len(before) - 1, "character": len(before[-1])}}
            print(editor.request("textDocument/hover", place)["contents"]["value"])
            continue
        if step == "hints":
            print(len(editor.hints(0, text.count("\n") - 1)), "hints")
            continue
        if step == "save":
            path.write_text(text)
            editor.send(method="textDocument/didSave", params={"textDocument": editor.document})
            continue
        if step == "fix":
            text = editor.apply(text, next(a for d in current for a in d["codeActions"]))
        else:
            text = text.replace(*step.split("="))
        current = show(editor.edit(text))
    for message in editor.shown:
        print("shown:", message)
