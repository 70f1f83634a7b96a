"""type.py FILE STRIDE FLAG...: types FILE into tilelint-clangd, STRIDE tokens at a time.

Also leaves out single tokens. No text may crash the server, and typing may bring no finding
that the finished file lacks.
"""

import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "utils"))
from lsp import Client  # noqa: E402

path, stride, flags = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]
text = path.read_text()
tokens = [token.span() for token in re.finditer(r"//.*|#.*|\w+|\S", text)
          if not token[0].startswith(("//", "#"))][::stride]

with Client(["tilelint-clangd"], path, flags) as editor:
    def findings(source):
        return {match[0] for each in editor.edit(source)
                if (match := re.match(r".* \[tilelint-[a-z0-9-]+\]", each["message"]))}

    final = findings(text)
    assert final
    for start, end in tokens:
        guesses = findings(text[:end]) - final
        assert not guesses, (text[:end], guesses)
        findings(text[:start] + text[end:])
