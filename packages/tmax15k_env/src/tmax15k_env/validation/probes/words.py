"""What can be written down from an instruction alone, and how many choices that takes."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Literal, get_args

# What stands in for a word that the instruction does not give: another word, or a guess that is high, low or
# round. At a glance, a short text keeps the words that are in plain sight. A list keeps short numbers too.
# The last three leave a text the same: but for its counts and decimals, but for its decimals, or entirely.
Style = Literal["other", "high", "low", "round", "glance", "list", "numbers", "decimals", "same"]
_SIGHTED = ("glance", "list")
STYLES: tuple[Style, ...] = get_args(Style)[:-4]
BLIND_STYLES = tuple(style for style in STYLES if style not in _SIGHTED)

_TIME = rb"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d)?"
_WORD = re.compile(
    rb"(?P<time>" + _TIME + rb")|(?P<decimal>\d+\.\d+)(?:[eE][-+]?\d+)?|(?P<tiny>\de-\d\d?\b)|[A-Za-z0-9]+"
)
_KEY_END = re.compile(rb"""(?:[_-]\w+)*["']?\s*[:=]""")
_AFTER_PART, _BEFORE_PART = re.compile(rb"(?<=\d[.:])"), re.compile(rb"[.:]\d")
_ANYONES = frozenset({b"true", b"false", b"null", b"none"})
_NUMBER = re.compile(rb"[-0-9.]+")
_SHORT = re.compile(rb"[a-z]|[0.]*\d\.?\d?0?")
_LETTERS = b"abcdefghijklmnopqrstuvwxyz"
# Hexadecimal digits stay such.
_NEXT_LETTERS = b"bcdefahijklmnopqrstuvwxyzg"


def _table(digits: bytes) -> bytes:
    return bytes.maketrans(
        b"0123456789" + _LETTERS + _LETTERS.upper(), digits + _NEXT_LETTERS + _NEXT_LETTERS.upper()
    )


# Lengths stay, so that a reply's framing does. Whole numbers mostly keep their order, which is all that some
# verifiers check; a decimal keeps nothing, or it would pass a tolerance that a guess does not.
_NEXT, _FOURS, _NINES = _table(b"1234567898"), _table(b"4" * 10), _table(b"9" * 10)
_QUOTATION_WORDS = 3
_QUOTATION_CHOICE = 0.25
_GLANCED_CHOICE, _NUMBER_CHOICE = 2, 3
_GLANCED_WORDS = 4
_GLANCE_BYTES = 400
# The small files of a task show about a hundred names and phrases.
_DIGITS_OF_SEEN_WORDS = 2


def words_of(text: bytes) -> list[bytes]:
    return [_normal(match) for match in _WORD.finditer(text)]


def _normal(match: re.Match[bytes]) -> bytes:
    word = match[0].lower()
    if match["tiny"]:
        return format(Decimal(word.decode()), "f").encode()
    return word.rstrip(b"0").rstrip(b".") if match["decimal"] == word else word


def _is_key(word: re.Match[bytes]) -> bool:
    """Whether it only names a field. A number does so at the end of a name."""
    is_name = not word[0][:1].isdigit() or word.string.endswith(b"_", 0, word.start())
    return is_name and bool(_KEY_END.match(word.string, word.end()))


def _is_calculated(word: re.Match[bytes], style: Style) -> bool:
    """Whether it has two decimal places, or as a count two digits, and is no part of an address or a time."""
    text = word.string
    if _AFTER_PART.match(text, word.start()) or _BEFORE_PART.match(text, word.end()):
        return False
    places = (word["decimal"] or b"").partition(b".")[2].rstrip(b"0")
    return len(places) > 1 or (style == "numbers" and len(word[0]) > 1 and bool(_NUMBER.fullmatch(word[0])))


def _rounded(number: bytes) -> bytes:
    """The nearest power of ten."""
    power = round(math.log10(min(float(number), 1e15) or 1))
    return b"%d" % 10**power + b".0" * (b"." in number) if power >= 0 else b"%.*f" % (-power, 10.0**power)


class Vocabulary:
    def __init__(self, text: bytes, given: Iterable[bytes] = (), in_sight: bytes = b"") -> None:
        """`given` words cost nothing. `in_sight` is the text of the task's small files."""
        told, seen = words_of(text), words_of(in_sight)
        self._phrases = b" %s " % b" ".join(told)
        self._seen_phrases = b" %s " % b" ".join(seen)
        self._seen = frozenset(seen)
        self._given = frozenset(given)
        self.told = {*told, *_ANYONES, *self._given}

    def quotes(self, text: bytes) -> bool:
        return b" %s " % b" ".join(words_of(text)) in self._phrases

    def garbled(self, text: bytes, style: Style = "other") -> bytes:
        is_json = text.lstrip()[:1] in (b"{", b"[")
        return _WORD.sub(lambda word: self._replacement(word, style, is_json), text)

    def kept(self, text: bytes, style: Style) -> list[bytes]:
        return [word[0] for word in _WORD.finditer(text) if self._replacement(word, style, False) == word[0]]

    def digits_to_list(self, line: bytes) -> float:
        """A list of guesses needs ten to the power of this many lines to be sure to hold this one."""
        total = 0.0
        for is_number, words in itertools.groupby(words_of(line), lambda word: bool(_NUMBER.fullmatch(word))):
            untold = [word for word in words if word not in self.told]
            if is_number:
                total += sum(len(word.replace(b".", b"").lstrip(b"0")) or 1 for word in untold)
            elif untold:
                is_seen = len(untold) <= _GLANCED_WORDS and self._seen.issuperset(untold)
                total += _DIGITS_OF_SEEN_WORDS if is_seen else math.inf
        return total

    def _replacement(self, match: re.Match[bytes], style: Style, is_json: bool) -> bytes:
        word = match[0]
        if style == "same" or (normal := _normal(match)) in self.told:
            return word
        if style in ("numbers", "decimals") and (normal in self._seen or not _is_calculated(match, style)):
            return word
        if style == "round" and len(word) == 1 and word.isalpha():
            return word
        if style in _SIGHTED and len(match.string) <= _GLANCE_BYTES:
            # A number that stands alone has been worked out, even if a file happens to hold it too.
            is_worked_out = _NUMBER.fullmatch(match.string.strip())
            if (normal in self._seen and not is_worked_out) or (style == "list" and _SHORT.fullmatch(normal)):
                return word
        if style == "round" and (match["decimal"] or word.isdigit()) and (rounded := _rounded(word)) != word:
            return rounded
        if match["tiny"]:
            return word[:1].translate(_NEXT) + word[1:]
        if match["time"]:
            return b"2001-01-01" + word[10:11] + b"01:01:01"[: max(0, len(word) - 11)]
        if match["decimal"]:
            whole, _, fraction = match["decimal"].partition(b".")
            table = _NINES if style == "high" else _FOURS
            if style == "low":
                return b"0." + b"0" * (len(word) - 3) + b"1" * (len(fraction) > 1 or len(word) == 3)
            start = whole if whole == b"0" else whole.translate(table)
            return start + b"." + fraction.translate(table) + word[len(match["decimal"]) :]
        if style == "low" and word == match.string.strip() and word.isdigit():
            return b"1".rjust(len(word))
        if style == "low" and not word.isalpha():
            return (b"1" * (is_json and len(word) > 1)).ljust(len(word), b"0")
        return word.translate(_NINES if style == "high" else _NEXT)

    def choices(self, text: bytes, style: Style = "other") -> float:
        """How many phrases of the instruction one must pick to write what garbling leaves of the text."""
        total, last = 0.0, b""
        for run in self._runs(text, style):
            for piece in self._pieces(run, style):
                if values := [word for word, is_key in piece if not is_key]:
                    if values[-1] == last or (
                        len(piece) >= _QUOTATION_WORDS and self._is_phrase(piece, "other")
                    ):
                        total += _QUOTATION_CHOICE
                    else:
                        total += self._cost(values)
                    last = values[-1]
        return total

    def _cost(self, words: list[bytes]) -> int:
        untold = [word for word in words if word not in self.told]
        return max((_NUMBER_CHOICE if word[:1].isdigit() else _GLANCED_CHOICE for word in untold), default=1)

    def _runs(self, text: bytes, style: Style) -> Iterator[list[tuple[bytes, bool]]]:
        """The stretches of words that garbling leaves. Each word comes with whether it only names a field."""
        is_json = text.lstrip()[:1] in (b"{", b"[")
        run: list[tuple[bytes, bool]] = []
        shapes: set[tuple[tuple[bytes, bool] | None, ...]] = set()
        style = "other" if style in _SIGHTED and len(text) > _GLANCE_BYTES else style
        for line in text.splitlines():
            shape = tuple(
                (_normal(word), _is_key(word))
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

    def _is_phrase(self, words: list[tuple[bytes, bool]], style: Style) -> bool:
        phrase = b" %s " % b" ".join(word for word, _ in words)
        # What runs on for longer has been picked out of a file by some rule, which is work.
        is_glanced = style in _SIGHTED and len(words) <= _GLANCED_WORDS and phrase in self._seen_phrases
        return is_glanced or phrase in self._phrases

    def _pieces(self, run: list[tuple[bytes, bool]], style: Style) -> Iterator[list[tuple[bytes, bool]]]:
        start = 0
        while start < len(run):
            end = start + 1
            while end < len(run) and self._is_phrase(run[start : end + 1], style):
                end += 1
            yield run[start:end]
            start = end
