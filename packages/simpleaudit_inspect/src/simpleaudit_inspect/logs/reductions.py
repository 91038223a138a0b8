"""A log's `reductions.json`, which lists every sample once for each scorer, copied without being loaded.

Inspect writes NaN in it, which the libraries that stream JSON refuse.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import IO

_TOKEN = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{}:]|[^"\[\]{}:]+', re.DOTALL)
_NESTING = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def copy_reductions(pieces: Iterable[bytes], out: IO[bytes], is_dropped: Callable[[str], bool]) -> None:
    """Write each entry of the list, and a comma after it, unless its scorer is dropped."""
    depth, start, scorer = 0, out.tell(), ""
    last_two = (b"", b"")
    for token in _tokens(pieces):
        before, depth = depth, depth + _NESTING.get(token, 0)
        if max(before, depth) < 2:
            continue
        out.write(token)
        if depth == 2 and not token.isspace():
            if last_two == (b'"scorer"', b":"):
                scorer = json.loads(token)
            last_two = (last_two[1], token)
        elif depth == 1:
            out.write(b",")
            if is_dropped(scorer):
                out.truncate(out.seek(start))
            start, scorer = out.tell(), ""
    if depth:
        raise ValueError("reductions.json is cut short")


def _tokens(pieces: Iterable[bytes]) -> Iterator[bytes]:
    rest, enough = bytearray(), 0
    for piece in pieces:
        rest += piece
        if len(rest) >= enough:  # A long string is not scanned anew for each of its pieces.
            yield from _whole_tokens(rest)
            enough = 2 * len(rest)
    yield from _whole_tokens(rest)


def _whole_tokens(text: bytearray) -> Iterator[bytes]:
    """Takes from `text` all but a string that has not ended."""
    at = 0
    while token := _TOKEN.match(text, at):
        yield bytes(token[0])
        at = token.end()
    del text[:at]
