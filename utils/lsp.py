"""A small language-server client, for the tests and benchmarks of tilelint-clangd."""

import json
import subprocess
from pathlib import Path
from typing import Any

Message = dict[str, Any]


class Client:
    """Edits one file in a server. Use it in a `with` statement."""

    def __init__(self, command: list[str], path: Path, flags: list[str] | None,
                 options: Message | None = None):
        """Without flags, the server gets no command. The options go to its initialization."""
        self.path = path.resolve()
        self.document = {"uri": self.path.as_uri()}
        self.shown: list[str] = []  # what the server asked to show to the user
        self.version = 0
        self.last_id = 0
        self.process = subprocess.Popen(
            [*command, "--log=error", "--background-index=false"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        commands = {} if flags is None else {str(self.path): {
            "workingDirectory": str(Path.cwd()),
            "compilationCommand": ["clang++", *flags, str(self.path)]}}
        self.request("initialize", {
            "capabilities": {"textDocument": {
                "codeAction": {"codeActionLiteralSupport": {}},
                "publishDiagnostics": {"relatedInformation": True, "codeActionsInline": True}}},
            "initializationOptions": {"compilationDatabaseChanges": commands, **(options or {})}})

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def send(self, **message: Any) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Message:
        assert self.process.stdout
        header = self.process.stdout.readline()
        if not header:
            raise RuntimeError(f"the server ended with status {self.process.wait()}")
        self.process.stdout.readline()
        message: Message = json.loads(self.process.stdout.read(int(header.split(b":")[1])))
        if message.get("method") == "window/showMessage":
            self.shown.append(message["params"]["message"])
        return message

    def request(self, method: str, params: Message) -> Any:
        self.last_id += 1
        self.send(id=self.last_id, method=method, params=params)
        while (reply := self.receive()).get("id") != self.last_id:
            pass
        return reply["result"]

    def edit(self, text: str) -> list[Message]:
        """Replaces the unsaved text, and returns its diagnostics."""
        self.version += 1
        document: Message = {**self.document, "version": self.version}
        if self.version == 1:
            self.send(method="textDocument/didOpen",
                      params={"textDocument": {**document, "languageId": "cpp", "text": text}})
        else:
            self.send(method="textDocument/didChange", params={
                "textDocument": document, "contentChanges": [{"text": text}],
                "wantDiagnostics": True})
        return self.diagnostics()

    def diagnostics(self) -> list[Message]:
        """The next that the server publishes for the current text."""
        while True:
            params = self.receive().get("params", {})
            if "diagnostics" in params and params.get("version") == self.version:
                return list(params["diagnostics"])

    def hints(self, first: int, last: int) -> list[Message]:
        """The inlay hints of some lines, counted from 0."""
        return list(self.request("textDocument/inlayHint", {
            "textDocument": self.document,
            "range": {"start": {"line": first, "character": 0},
                      "end": {"line": last + 1, "character": 0}}}))

    def apply(self, text: str, action: Message) -> str:
        """The text after a quick fix. Columns are taken to be in code points."""
        starts = [0]
        for line in text.split("\n"):
            starts.append(starts[-1] + len(line) + 1)

        def offset(edit: Message, end: str) -> int:
            return int(starts[edit["range"][end]["line"]] + edit["range"][end]["character"])

        edits = action["edit"]["changes"][self.document["uri"]]
        for edit in sorted(edits, key=lambda each: -offset(each, "start")):
            text = text[:offset(edit, "start")] + edit["newText"] + text[offset(edit, "end"):]
        return text
