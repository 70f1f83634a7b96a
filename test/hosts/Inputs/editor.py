"""editor.py FILE STEP... -- FLAG...: opens FILE in tilelint-clangd and prints its diagnostics.

Each step changes the unsaved text and prints them again. `fix` takes the first quick fix, and
OLD=NEW replaces text.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "utils"))
from lsp import Client  # noqa: E402

split = sys.argv.index("--")
path, steps, flags = Path(sys.argv[1]), sys.argv[2:split], sys.argv[split + 1:]
text = path.read_text()


def show(diagnostics):
    print(len(diagnostics), "diagnostics")
    for each in diagnostics:
        level = {1: "error", 2: "warning"}[each["severity"]]
        print(f"line {each['range']['start']['line'] + 1}: {level}: {each['message']}")
        for note in each.get("relatedInformation", []):
            line = note["location"]["range"]["start"]["line"] + 1
            print(f"  {Path(note['location']['uri']).name}:{line}: {note['message']}")
    return diagnostics


with Client(["tilelint-clangd"], path, flags) as editor:
    current = show(editor.edit(text))
    for step in steps:
        if step == "fix":
            text = editor.apply(text, next(a for d in current for a in d["codeActions"]))
        else:
            text = text.replace(*step.split("="))
        current = show(editor.edit(text))
    for message in editor.shown:
        print("shown:", message)
