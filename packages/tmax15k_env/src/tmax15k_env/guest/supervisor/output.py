"""A command's output, kept in bounded memory."""

from __future__ import annotations

import codecs


class Output:
    """The first and last `keep` characters, and a count of those between."""

    def __init__(self, keep: int) -> None:
        self._keep = keep
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.head = ""
        self.tail = ""
        self.elided = 0

    def add(self, data: bytes, final: bool = False) -> None:
        text = self._decoder.decode(data, final)
        room = self._keep - len(self.head)
        self.head += text[:room]
        rest = self.tail + text[room:]
        self.tail = rest[-self._keep :]
        self.elided += len(rest) - len(self.tail)
