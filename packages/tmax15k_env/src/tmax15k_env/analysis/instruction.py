"""What an instruction hands out, and what it says about each path."""

import bisect
import re
from collections.abc import Iterator
from functools import cached_property

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.paths import ANY

# A path, a file name with its extension, or a single word in backticks.
TOKEN = re.compile(
    r"(?<![\w.~/<{$*+@-])(?:(?<=`)[\w.-]++(?=`)|[\w~<>{}$*+@-]*+[./][\w.~/<>{}$*+@-]++|[\w-]++/)"
)
PLACEHOLDER = re.compile(r"<[^<>/]*>|\$?\{[^{}/]*\}|\$\w+")
SENTENCE_END = re.compile(r"(?<=[a-z`)*])[.!?][*)]*\s+|\n")
MAX_SENTENCE = 1000
MAX_MENTIONS = 20


class Instruction:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lower = text.lower()
        self.absolute: dict[str, list[int]] = {}
        """Each path that it spells out, and where."""
        self._relative: dict[str, list[int]] = {}
        self._patterns: dict[str, list[int]] = {}
        for match in TOKEN.finditer(text):
            token = match[0].rstrip(".>").replace("$HOME", "~").removeprefix("./")
            if token.endswith(("**", "/*")) or token.startswith("**"):
                token = token.strip(ANY)
            token = PLACEHOLDER.sub(ANY, token + ">" * (token.count("<") > token.count(">"))).lstrip("<>")
            path = paths.resolve(token) if token.startswith(("/", "~/")) else ""
            if ANY in token and len(paths.name(token).replace(ANY, "")) > 4:
                self._patterns.setdefault(path or f"{ANY}/{token}", []).append(match.start())
            if path:
                self.absolute.setdefault(paths.fixed_part(path), []).append(match.start())
            else:
                self._relative.setdefault(token, []).append(match.start())
        self.folders = {
            folder for path in self.absolute for folder in (path, *paths.ancestors(path))
        } - paths.GENERIC
        """Where the agent is sent: every path that it spells out, and the folders above them."""

    def mentions(self, path: str, *, is_folder: bool = False) -> list[int]:
        """Where it is named: in full, by its last parts, or by a pattern. A bare word names no folder."""
        found = list(self.absolute.get(path, ()))
        parts = path.split("/")
        for start in range(1, len(parts)):
            tail = "/".join(parts[start:])
            if is_folder:
                found += self._relative.get(f"{tail}/", ())
            if not is_folder or "/" in tail:
                found += self._relative.get(tail, ())
        return found + [
            at for pattern, places in self._patterns.items() if paths.matches(pattern, path) for at in places
        ]

    def home_of(self, path: str) -> str:
        """The deepest folder above the path that the agent is sent to, or ""."""
        return next((folder for folder in paths.ancestors(path) if folder in self.folders), "")

    def sentences(self, places: list[int], *, following: int = 0) -> Iterator[str]:
        """In lower case, each with some of the next."""
        ends = self._sentence_ends
        for place in places[:MAX_MENTIONS]:
            index = bisect.bisect_right(ends, place)
            end = ends[min(index + following, len(ends) - 1)]
            yield self.text[
                max(ends[index - 1], place - MAX_SENTENCE) : min(end, place + MAX_SENTENCE)
            ].lower()

    def sentences_with(self, word: str) -> Iterator[str]:
        places: list[int] = []
        while (
            len(places) < MAX_MENTIONS and (at := self.lower.find(word, places[-1] + 1 if places else 0)) >= 0
        ):
            places.append(at)
        return self.sentences(places)

    @cached_property
    def _sentence_ends(self) -> list[int]:
        return [0, *(match.end() for match in SENTENCE_END.finditer(self.text)), len(self.text)]


def without_paths(sentence: str) -> str:
    """So that a word in a file's name is not read as prose."""
    return TOKEN.sub("PATH", sentence)
