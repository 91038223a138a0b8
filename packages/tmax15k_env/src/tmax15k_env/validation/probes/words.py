"""What can be written down from an instruction alone, and how many choices that takes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Literal

# How a word that takes work to know is replaced: by another, or as by someone who guesses high or low.
Style = Literal["other", "high", "low"]

_TIME = rb"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d)?"
_WORD = re.compile(rb"(?P<time>" + _TIME + rb")|(?P<decimal>\d+\.\d+)(?:[eE][-+]?\d+)?|[A-Za-z0-9]+")
_KEY_END = re.compile(rb"""(?:[_-]\w+)*["']?\s*[:=]""")
_ANYONES = frozenset({b"true", b"false", b"null", b"none"})
_SMALL_NUMBERS = frozenset(b"%d" % number for number in range(100))
_LETTERS = b"abcdefghijklmnopqrstuvwxyz"
_NEXT_LETTERS = _LETTERS[1:] + _LETTERS[:1]


def _table(digits: bytes) -> bytes:
    return bytes.maketrans(
        b"0123456789" + _LETTERS + _LETTERS.upper(), digits + _NEXT_LETTERS + _NEXT_LETTERS.upper()
    )


# Lengths stay, so that a reply's framing does. Whole numbers mostly keep their order, which is all that some
# verifiers check; a decimal keeps nothing, or it would pass a tolerance that a guess does not.
_NEXT, _FOURS, _NINES = _table(b"1234567898"), _table(b"4" * 10), _table(b"9" * 10)
_QUOTATION_WORDS = 3
_QUOTATION_CHOICE = 0.25


def words_of(text: bytes) -> list[bytes]:
    return [_normal(match) for match in _WORD.finditer(text)]


def _normal(match: re.Match[bytes]) -> bytes:
    word = match[0].lower()
    return word.rstrip(b"0").rstrip(b".") if match["decimal"] == word else word


class Vocabulary:
    def __init__(self, text: bytes, given: Iterable[bytes] = (), *, hedged: bool = False) -> None:
        """`given` words cost nothing. With `hedged`, small numbers are known too: one can list them."""
        told = words_of(text)
        self._phrases = b" %s " % b" ".join(told)
        self._given = frozenset(given)
        self.told = {*told, *_ANYONES, *self._given, *(_SMALL_NUMBERS if hedged else ())}

    def quotes(self, text: bytes) -> bool:
        return b" %s " % b" ".join(words_of(text)) in self._phrases

    def garbled(self, text: bytes, style: Style = "other") -> bytes:
        is_json = text.lstrip()[:1] in (b"{", b"[")
        return _WORD.sub(lambda word: self._replacement(word, style, is_json), text)

    def _replacement(self, match: re.Match[bytes], style: Style, is_json: bool) -> bytes:
        word = match[0]
        if _normal(match) in self.told:
            return word
        if match["time"]:
            return b"2001-01-01" + word[10:11] + b"01:01:01"[: max(0, len(word) - 11)]
        if match["decimal"]:
            whole, _, fraction = match["decimal"].partition(b".")
            table = _NINES if style == "high" else _FOURS
            if style == "low":
                return b"0." + b"0" * (len(word) - 3) + b"1" * (len(fraction) > 1 or len(word) == 3)
            start = whole if whole == b"0" else whole.translate(table)
            return start + b"." + fraction.translate(table) + word[len(match["decimal"]) :]
        if style == "low" and not word.isalpha():
            return (b"1" * (is_json and len(word) > 1)).ljust(len(word), b"0")
        return word.translate(_NINES if style == "high" else _NEXT)

    def choices(self, text: bytes, style: Style = "other") -> float:
        """How many phrases of the instruction one must pick to write what garbling leaves of the text."""
        total = 0.0
        for run in self._runs(text, style):
            for piece in self._pieces(run):
                if not all(is_key for _, is_key in piece):
                    total += _QUOTATION_CHOICE if len(piece) >= _QUOTATION_WORDS else 1
        return total

    def _runs(self, text: bytes, style: Style) -> Iterator[list[tuple[bytes, bool]]]:
        """The stretches of words that garbling leaves. Each word comes with whether it only names a field."""
        is_json = text.lstrip()[:1] in (b"{", b"[")
        run: list[tuple[bytes, bool]] = []
        shapes: set[tuple[tuple[bytes, bool] | None, ...]] = set()
        for line in text.splitlines():
            shape = tuple(
                (_normal(word), not word[0][:1].isdigit() and bool(_KEY_END.match(line, word.end())))
                if self._replacement(word, style, is_json) == word[0] and _normal(word) not in self._given
                else None
                for word in _WORD.finditer(line)
            )
            # Lines that differ only in what is garbled come from one template.
            if None in shape and shape in shapes:
                continue
            shapes.add(shape)
            for word in shape:
                if word is not None:
                    run.append(word)
                elif run:
                    yield run
                    run = []
        yield run

    def _pieces(self, run: list[tuple[bytes, bool]]) -> Iterator[list[tuple[bytes, bool]]]:
        start = 0
        while start < len(run):
            end = start + 1
            while end < len(run) and b" %s " % b" ".join(w for w, _ in run[start : end + 1]) in self._phrases:
                end += 1
            yield run[start:end]
            start = end
