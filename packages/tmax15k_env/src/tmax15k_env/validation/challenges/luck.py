"""The luck that it takes to write words that the instruction does not give. Each bit halves the odds."""

import math
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence

from tmax15k_env.validation.probes.words import Style, Vocabulary, words_of

# Whoever guesses knows what such tasks look like, so the true odds are better than one in 64.
GUESSABLE_BITS = 6
_MAX_PICKS, _MAX_WORDS, _MAX_PHRASE = 12, 500, 40
_SPELT_OUT_BITS, _NEXT_BITS, _REPEAT_BITS, _ROUND_BITS, _NEAR_BITS = 1.5, 0.5, 1, 3, 4
_LARGEST_SMALL = 12
# What runs on for longer has been picked out of the data by some rule, which is work.
_DATA_WORDS = 4
_NUMBER = re.compile(rb"\d{1,15}(\.\d{1,15})?")
_NUMBERED = re.compile(rb"([a-z]*)(\d{1,4})(\.0+)?")
_DISTINCTIVE = re.compile(rb".*([a-z].*[a-z]|[1-9](\.?\d){3}).*")

Phrase = tuple[bytes, ...]
Picks = dict[Phrase, float]
"""The phrases of a text that luck could supply, and the bits that each takes."""


def joined(*all_picks: Picks) -> Picks:
    """What is known for one answer is known for the others."""
    return {phrase: bits for picks in all_picks for phrase, bits in picks.items()}


def words_in(picks: Picks) -> frozenset[bytes]:
    return frozenset(word for phrase in picks for word in phrase)


class Luck:
    def __init__(self, instruction: bytes, sources: bytes = b"", data: Sequence[bytes] = ()) -> None:
        """`sources` is what the task's programs spell out, and `data` the texts that are in plain sight."""
        self._instruction = Vocabulary(instruction)
        self._numbers = {float(word) for word in self._instruction.told if _NUMBER.fullmatch(word)}
        self._sources = Vocabulary(sources)
        self._data = [(Vocabulary(text), math.log2(max(3, len(text.splitlines())))) for text in data]

    def picks(self, text: bytes) -> Picks:
        """Empty if there are too many for a guess."""
        picks: Picks = {}
        earlier: list[bytes] = []
        for words in map(words_of, text.splitlines()):
            at = 0
            while at < len(words):
                if len(picks) > _MAX_PICKS or len(earlier) > _MAX_WORDS:
                    return {}
                ways = () if self._is_told(words, at) else self._ways(words[at : at + _MAX_PHRASE], earlier)
                length, bits = min(ways, key=lambda way: way[1] / way[0], default=(1, math.inf))
                if bits <= GUESSABLE_BITS:
                    phrase = tuple(words[at : at + length])
                    picks[phrase] = picks[phrase] + _REPEAT_BITS if phrase in picks else bits
                earlier += words[at : at + length]
                at += length
        return picks

    def could_help(self, text: bytes) -> bool:
        return not self._instruction.told.issuperset(words_in(self.picks(text)))

    async def fewest(
        self,
        text: bytes,
        spent: Picks,
        styles: Iterable[Style],
        is_paid: Callable[[Picks, Style], Awaitable[bool]],
    ) -> tuple[Picks, Style] | None:
        """Picks of the text that are paid with all else garbled, and are guessable beside those `spent`."""

        def is_guessable(some: Picks) -> bool:
            return sum(joined(some, spent).values()) <= GUESSABLE_BITS

        picks, told = self.picks(text), self._instruction.told
        # Garbling leaves the instruction's words, so no episode can show that these are not needed.
        needed = {phrase: bits for phrase, bits in picks.items() if told.issuperset(phrase)}
        if not self.could_help(text) or not is_guessable(needed):
            return None
        for style in styles:
            if await is_paid(picks, style):
                break
        else:
            return None
        for phrase in sorted(picks.keys() - needed.keys(), key=lambda each: (-picks[each], each)):
            if is_guessable(picks):
                break
            if await is_paid(rest := {each: bits for each, bits in picks.items() if each != phrase}, style):
                picks = rest
            elif not is_guessable(needed := needed | {phrase: picks[phrase]}):
                return None
        return picks, style

    def _is_told(self, words: list[bytes], at: int) -> bool:
        """Most instructions hold small numbers, so one is given only together with a word beside it."""
        if words[at] not in self._instruction.told:
            return False
        is_beside = at > 0 and self._instruction.quotes(b" ".join(words[at - 1 : at + 1]))
        return is_beside or not (words[at].isdigit() and int(words[at][:9]) <= _LARGEST_SMALL)

    def _ways(self, words: list[bytes], earlier: list[bytes]) -> Iterator[tuple[int, float]]:
        """Each way to come by the first words: how many it gives, and for how many bits."""
        for bits in self._by_form(words[0], earlier):
            yield 1, bits
        if length := self._shown(self._sources, words):
            yield length, _SPELT_OUT_BITS
        for text, bits in self._data:
            if 0 < (length := self._shown(text, words)) <= _DATA_WORDS:
                yield length, bits

    def _shown(self, text: Vocabulary, words: list[bytes]) -> int:
        """How many of the first words stand together in the text. A short number does so by chance."""
        length = 0
        while length < len(words) and text.quotes(b" ".join(words[: length + 1])):
            length += 1
        untold = (word for word in words[:length] if word not in self._instruction.told)
        return length if any(map(_DISTINCTIVE.fullmatch, untold)) else 0

    def _by_form(self, word: bytes, earlier: list[bytes]) -> Iterator[float]:
        if len(word) == 1 and word.isalpha():
            is_next = bytes([word[0] - 1]) in earlier
            yield _NEXT_BITS if is_next else _counting_bits(word[0] - ord("a") + 1)
        if numbered := _NUMBERED.fullmatch(word):
            prefix, number = numbered[1], int(numbered[2])
            if len(prefix) <= 1 or prefix in self._instruction.told:
                if any(_follows(each, prefix, number) for each in earlier):
                    yield _NEXT_BITS
                yield _ROUND_BITS if number in (10, 100, 1000) else _counting_bits(number)
        if (decimal := _NUMBER.fullmatch(word)) and len(fraction := decimal[1] or b"") > len(b".0"):
            # What theory predicts is in the instruction, and a measurement comes out beside it.
            reach = 2.5 * 10 ** (1 - len(fraction))
            if any(told and abs(float(word) - told) < min(reach, told / 50) for told in self._numbers):
                yield _NEAR_BITS


def _counting_bits(number: int) -> float:
    return 1 + math.log2(number + 1) if number <= _LARGEST_SMALL else math.inf


def _follows(word: bytes, prefix: bytes, number: int) -> bool:
    numbered = _NUMBERED.fullmatch(word)
    # Bare numbers are neighbours by chance.
    return bool(numbered and (numbered[1], int(numbered[2])) == (prefix, number - 1) and prefix)
