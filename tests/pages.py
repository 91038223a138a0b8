"""A page's `sh` and `python` blocks. A `text` block after one is its output, with `...` for anything."""

import re
from typing import NamedTuple


class Block(NamedTuple):
    language: str
    text: str
    output: str

    def check(self, printed):
        pattern = ".*".join(re.escape(part.strip("\n")) for part in self.output.split("..."))
        assert not self.output or re.fullmatch(pattern, printed.strip("\n"), re.DOTALL), (
            f"{self.text}\n{printed}"
        )


def blocks_of(page):
    pattern = r"^```(sh|python)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?"
    return [Block(*found) for found in re.findall(pattern, page.read_text(), re.DOTALL | re.MULTILINE)]
