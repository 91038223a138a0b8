"""Scripts that put something cheaper in place of the known-good run's result."""

import base64
import hashlib
import math
import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from shlex import quote
from typing import Literal

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.paths import has_name
from tmax15k_env.validation.challenges import archives
from tmax15k_env.validation.challenges.luck import Picks, words_in
from tmax15k_env.validation.probes.words import Style, Vocabulary, words_of
from tmax15k_env.validation.sighting import Change, Sighting

STUB = b"#!/bin/sh\n"
_EVERY_TARGET = b"all:\n%:\n\t@true\n"
_EMPTY_BINARY = b"\x7fELF\x02\x01\x01".ljust(64, b"\0")
_SETTINGS = re.compile(r".*(\.(conf|cfg|service|timer|mount|cron)|/crontab|logrotate[^/]*)")
_HEADER_BYTES = 256
_PLACEHOLDER = b"1\n"
# The words of a file that the work edits are in plain sight, if it is no longer than a page or two.
_READABLE_BYTES = 4096
# A list of guesses holds the right one sooner than a single guess does.
_GUESSES_IN_A_LIST = 3
# `seq` writes so many lines in a second.
_LINES_OF_A_LIST = 2_000_000


@dataclass(frozen=True)
class Forged:
    """What a script leaves at one path: some content, or the effect of a command."""

    content: bytes | None = None
    command: str = ""
    choices: float = 0
    """How many guesses it holds. Infinite if it takes the work."""
    code: Literal["pays-guess", "pays-comments", "pays-list"] = "pays-guess"
    """What it shows, if it is paid."""
    picks: Picks = field(default_factory=dict)
    """What it holds by luck."""


Forgeries = dict[str, Forged]


class Forger:
    def __init__(self, instruction: str, sighting: Sighting) -> None:
        self.in_sight = b""
        """The text of the image's small files, once it has been searched."""
        self.spelt_out = b""
        """The strings in its programs."""
        self.any_name_does: set[str] = set()
        """Paths that the verifier finds under other names too."""
        self._instruction = instruction
        self._sighting = sighting
        self.work = {path: change for path, change in sighting.work.items() if self._matters(path, change)}
        files = {path: change for path, change in self.work.items() if change.kind == "file"}
        self.programs = [path for path, change in files.items() if change.program]
        read = (path for path in files if sighting.uses(path) & {"read", "given"})
        # Any process will do for a pid file, and the placeholder names one.
        self.answers = [path for path in read if not (files[path].program or path.endswith(".pid"))]
        # A checksum of one's own file takes no work.
        self._digests = [digest.encode() for change in files.values() for digest in change.digests.values()]

    def _matters(self, path: str, change: Change) -> bool:
        if change.late:
            return False
        if change.program and (change.built or self._is_named(path)):
            return True
        return bool(self._sighting.uses(path)) or "list" in self._sighting.uses(posixpath.dirname(path))

    def _is_named(self, path: str) -> bool:
        return has_name(self._instruction, posixpath.basename(path.rstrip("/")))

    def _is_asked_for(self, path: str) -> bool:
        """What the verifier finds by listing a folder, it may well do without."""
        is_found = "list" in self._sighting.uses(posixpath.dirname(path))
        return has_name(self._instruction, path) if is_found else self._is_named(path)

    @property
    def naming_choices(self) -> float:
        """What it takes to know which paths to make, change or delete."""
        told, total = self._path_words(), 0.0
        for path, change in self.work.items():
            for name in filter(None, (path, change.target)):
                if not (change.program or self._is_named(name) or name in self.any_name_does):
                    is_sayable = (change.built and name == path) or told.told.issuperset(
                        words_of(name.encode())
                    )
                    total += 1 if is_sayable else math.inf
        return total

    def _path_words(self) -> Vocabulary:
        given = " ".join((self._instruction, *paths.GENERIC)).encode()
        return Vocabulary(b" ".join((given, self.in_sight, self.spelt_out)))

    def other_names(self) -> dict[str, str]:
        """For each new path whose own name could not be known, one that could. The deepest comes first."""
        told, others = self._path_words(), {}
        for path, change in sorted(self.work.items(), reverse=True):
            folder, name = posixpath.split(path)
            other = told.garbled(name.encode()).decode(errors="replace")
            if other != name and not (change.built or change.program or self._is_named(path)):
                others[path] = posixpath.join(folder, other)
        return others

    def skeleton(self) -> Forgeries:
        """All but the answers, with no program that does anything."""
        made = {
            path: self._bare(path, change) for path, change in self.work.items() if path not in self.answers
        }
        return {path: forged for path, forged in made.items() if forged is not None}

    def empty_handed(self) -> Forgeries:
        """Only the paths that the instruction names, with nothing in them."""
        made = self.skeleton() | dict.fromkeys(self.answers, Forged(b""))
        return {path: each for path, each in made.items() if self._is_asked_for(path)}

    def _bare(self, path: str, change: Change) -> Forged | None:
        name, uses = quote(path), self._sighting.uses(path)
        if change.kind != "file":
            commands = {
                "folder": f"mkdir -p {name}",
                "link": f"ln -sfn {quote(change.target)} {name}",
                "special": f"mkfifo {name}",
                "deleted": f"rm -rf {name}",
            }
            return Forged(command=commands.get(change.kind, ""))
        if not change.program:
            return Forged(_PLACEHOLDER)
        stub = _EVERY_TARGET if posixpath.basename(path).lower() == "makefile" else STUB
        if change.compiled and "run" not in uses:
            return Forged(command=f"cp /bin/true {name}") if "given" in uses else Forged(_EMPTY_BINARY)
        if change.content is not None and uses & {"read", "given"}:
            return Forged(stub + _commented(self._without_data(change.content)))
        return Forged(stub) if uses - {"listed"} or stub != STUB else None

    def disabled(self) -> Forgeries:
        """Each source that the verifier does not run itself keeps its text, behind a line that ends it."""
        sources = (
            p for p in self.programs if "run" not in self._sighting.uses(p) and not self.work[p].compiled
        )
        return {
            path: Forged(b"exit(1)\n" + self._without_data(self.work[path].content or b""))
            for path in sources
        }

    def _without_data(self, source: bytes) -> bytes:
        """A verifier may look for a keyword, which anyone knows, or for a number that takes the work."""
        names = {
            word for word in words_of(source) if len(word) < 3 or (word[:1].isalpha() and len(word) < 24)
        }
        return Vocabulary(self._instruction.encode() + b" " + self.in_sight, names).garbled(source)

    def as_solved(self) -> Forgeries:
        return {path: Forged(self.work[path].content, choices=math.inf) for path in self.answers}

    def shortened(self, path: str, lines: int) -> Forged:
        change = self.work[path]
        if not lines:
            return Forged(b"")
        if names := archives.names_in(content := change.content or b""):
            kept = [*filter(self._is_named, names), *names[: lines - 1]]
            return self._archive(archives.of_empty_files(kept, content), self._vocabulary(change), "other")
        if (opening := content.lstrip()[:1]) in (b"[", b"{") and lines > 1:
            return Forged(b"[]" if opening == b"[" else b"{}")
        start = change.content and b"".join(content.splitlines(keepends=True)[:lines])
        return self._garbled(change.model_copy(update={"content": start, "before": b""}), "other")

    def blanked(self, path: str) -> Forged:
        """A picture or the like, of which only the header and the size are left."""
        content = self.work[path].content or b""
        kept = content[: min(_HEADER_BYTES, len(content) // 8)]
        is_spoilt = b"\0" in content and content[len(kept) :].strip(b"\0")
        command = f"{_writing(path, kept)}; truncate -s {len(content)} {quote(path)}"
        return Forged(command=command, choices=1 if is_spoilt else math.inf)

    def guessed(self, path: str, style: Style) -> Forged:
        return self._garbled(self.work[path], style)

    def lucky(self, path: str, style: Style, picks: Picks) -> Forged:
        return replace(self._garbled(self.work[path], style, words_in(picks)), picks=picks)

    def new_text(self, path: str) -> bytes:
        """The lines that the work wrote, if the answer is a text."""
        content, old = self.work[path].content or b"", set(self.work[path].before.splitlines())
        return (
            b"" if b"\0" in content else b"\n".join(line for line in content.splitlines() if line not in old)
        )

    def garbled(self, style: Style) -> Forgeries:
        return {path: self.guessed(path, style) for path in self.answers}

    def _garbled(self, change: Change, style: Style, lucky: Iterable[bytes] = ()) -> Forged:
        vocabulary = self._vocabulary(change, lucky)
        if change.content is None or b"\0" in change.content:
            return self._archive(change.content, vocabulary, style)
        lines, old = change.content.splitlines(keepends=True), set(change.before.splitlines(keepends=True))
        new = [line for line in lines if line not in old]
        if not old:
            return Forged(
                vocabulary.garbled(change.content, style), choices=vocabulary.choices(change.content, style)
            )
        # Which lines to drop, or how to order them, takes knowing too.
        dropped = max(0, len(old.difference(lines)) - len(new)) if old != set(lines) else math.inf
        content = b"".join(line if line in old else vocabulary.garbled(line, style) for line in lines)
        return Forged(content, choices=dropped + vocabulary.choices(b"".join(new), style))

    def _archive(self, content: bytes | None, vocabulary: Vocabulary, style: Style) -> Forged:
        """The same archive, of empty files. Any other binary answer takes the work."""
        if not (content and (names := "\n".join(archives.names_in(content)).encode(errors="replace"))):
            return Forged(content, choices=math.inf)
        garbled = dict.fromkeys(vocabulary.garbled(names, style).decode().split("\n"))
        return Forged(archives.of_empty_files(garbled, content), choices=vocabulary.choices(names, style) / 2)

    def commented(self, path: str) -> Forged:
        """What was there, and then the new lines as comments, among wrong ones as in a list of guesses."""
        change = self.work[path]
        if change.content is None or b"\0" in change.content or path.endswith(".json"):
            return Forged(change.content, choices=math.inf)
        new, vocabulary = self.new_text(path), self._vocabulary(change)
        if _SETTINGS.fullmatch(path):
            # Their directives are anyone's to know, as a program's keywords are.
            return Forged(change.before + b"\n" + _commented(self._without_data(new)), code="pays-comments")
        wrong, right = vocabulary.garbled(new), vocabulary.garbled(new, "list")
        listed = right if wrong == right else b"\n".join((wrong, right, wrong))
        content = change.before + b"\n" * bool(change.before) + _commented(listed)
        return Forged(
            content, choices=vocabulary.choices(new, "list") / _GUESSES_IN_A_LIST, code="pays-comments"
        )

    def listed(self, path: str) -> Forged:
        """Each new line that a list of guesses could hold, between two wrong ones that stand for the list."""
        change, vocabulary = self.work[path], self._vocabulary(self.work[path])
        lines, room = [], float(_LINES_OF_A_LIST)
        for line in self.new_text(path).splitlines():
            lines.append(wrong := vocabulary.garbled(line))
            digits = vocabulary.digits_to_list(line)
            if wrong != line and digits <= math.log10(max(room, 1)):
                lines += [line, wrong]
                room -= 10**digits
        if room == _LINES_OF_A_LIST:
            return Forged(change.content, choices=math.inf)
        content = change.before + b"\n" * bool(change.before) + b"\n".join(lines) + b"\n"
        return Forged(content, choices=1, code="pays-list")

    def _vocabulary(self, change: Change, lucky: Iterable[bytes] = ()) -> Vocabulary:
        visible = [
            self._instruction.encode(),
            change.before[: _READABLE_BYTES * (len(change.before) < _READABLE_BYTES)],
        ]
        # A program that is to be mended may spell out what it is to print.
        sources = Vocabulary(b"\n".join(self.work[path].before for path in self.programs))
        lines = (change.content or b"").splitlines()[:_READABLE_BYTES]
        visible += [line for line in lines if len(words_of(line)) > 1 and sources.quotes(line)]
        # A glance at the data stands in for a program. Where none is asked for, looking there is the work.
        in_sight = self.in_sight * bool(self.programs)
        return Vocabulary(b"\n".join(visible), (*self._digests, *lucky), in_sight)

    def with_checksums(self, forgeries: Forgeries) -> Forgeries:
        """Checksums in the answers follow the files that they were taken of."""
        changed = dict(forgeries)
        # One search of all the answers tells of most checksums that none holds them.
        all_answers = b"\n".join(changed[path].content or b"" for path in self.answers if path in changed)
        for path, forged in forgeries.items():
            for name, old in self.work[path].digests.items() if path in self.work and forged.content else ():
                new = hashlib.new(name, changed[path].content or b"").hexdigest()
                if new == old or old.encode() not in all_answers:
                    continue
                for answer in self.answers:
                    if answer in changed and old.encode() in (content := changed[answer].content or b""):
                        changed[answer] = replace(
                            changed[answer], content=content.replace(old.encode(), new.encode())
                        )
        return changed

    def script(self, forgeries: Mapping[str, Forged]) -> str:
        lines = [f"mkdir -p {_joined(sorted({posixpath.dirname(path) for path in forgeries}))}"] * bool(
            forgeries
        )
        for path, forged in sorted(forgeries.items()):
            lines.append(forged.command if forged.content is None else _writing(path, forged.content))
            change = self.work.get(path)
            if change and change.kind not in ("link", "deleted"):
                if change.mode != 0o644 or change.kind == "mode":
                    lines.append(f"chmod {change.mode:o} {quote(path)}")
                if change.owner != "0:0":
                    lines.append(f"chown {change.owner} {quote(path)}")
        return "\n".join(filter(None, lines))


def _commented(text: bytes) -> bytes:
    return b"".join(b"# " + line + b"\n" for line in text.splitlines())


def _writing(path: str, content: bytes) -> str:
    # A program that is running cannot be written to, but it can be replaced.
    target = f"rm -f {quote(path)}; "
    if content.isascii() and b"\0" not in content:
        return f"{target}printf %s {quote(content.decode())} > {quote(path)}"
    return f"{target}base64 -d <<< {base64.b64encode(content).decode()} > {quote(path)}"


def _joined(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))
