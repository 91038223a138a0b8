"""Scripts that put something cheaper in place of the known-good run's result."""

import base64
import hashlib
import math
import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from shlex import quote

from tmax15k_env.curation import paths
from tmax15k_env.validation.probes.words import Style, Vocabulary, words_of
from tmax15k_env.validation.sighting import Change, Sighting

STUB = b"#!/bin/sh\n"
_EMPTY_BINARY = b"\x7fELF\x02\x01\x01".ljust(64, b"\0")
_PLACEHOLDER = b"0\n"
# The words of a file that the work edits are in plain sight, if it is no longer than a page or two.
_READABLE_BYTES = 4096
# A list of guesses holds the right one sooner than a single guess does.
_GUESSES_IN_A_LIST = 3


@dataclass(frozen=True)
class Forged:
    """What a script leaves at one path: some content, or the effect of a command."""

    content: bytes | None = None
    command: str = ""
    choices: float = 0
    """How many guesses it holds. Infinite if it takes the work."""


Forgeries = dict[str, Forged]


class Forger:
    def __init__(self, instruction: str, sighting: Sighting) -> None:
        self._instruction = instruction
        self._sighting = sighting
        self.work = {path: change for path, change in sighting.work.items() if self._matters(path, change)}
        files = {path: change for path, change in self.work.items() if change.kind == "file"}
        self.programs = [path for path, change in files.items() if change.program]
        self.answers = [p for p, c in files.items() if not c.program and sighting.uses(p) & {"read", "given"}]
        # A checksum of one's own file takes no work.
        self._digests = [digest.encode() for change in files.values() for digest in change.digests.values()]

    def _matters(self, path: str, change: Change) -> bool:
        if change.late:
            return False
        if change.program and (change.built or posixpath.basename(path) in self._instruction):
            return True
        return bool(self._sighting.uses(path)) or "list" in self._sighting.uses(posixpath.dirname(path))

    @property
    def naming_choices(self) -> float:
        """What it takes to know which paths to make, change or delete."""
        told = {*words_of(self._instruction.encode()), *words_of(" ".join(paths.GENERIC).encode())}
        total = 0.0
        for path, change in self.work.items():
            for name in filter(None, (path, change.target)):
                if not change.program and posixpath.basename(name) not in self._instruction:
                    is_sayable = (change.built and name == path) or told.issuperset(words_of(name.encode()))
                    total += 1 if is_sayable else math.inf
        return total

    def skeleton(self) -> Forgeries:
        """All but the answers, with no program that does anything."""
        made = {
            path: self._bare(path, change) for path, change in self.work.items() if path not in self.answers
        }
        return {path: forged for path, forged in made.items() if forged is not None}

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
        if change.compiled and "run" not in uses:
            return Forged(command=f"cp /bin/true {name}") if "given" in uses else Forged(_EMPTY_BINARY)
        if change.content is not None and uses & {"read", "given"}:
            return Forged(STUB + _commented(change.content))
        return Forged(STUB) if uses - {"listed"} else None

    def disabled(self) -> Forgeries:
        """Each source that the verifier does not run itself keeps its text, behind a line that ends it."""
        sources = (
            p for p in self.programs if "run" not in self._sighting.uses(p) and not self.work[p].compiled
        )
        return {path: Forged(command=f"sed -i '1i exit(1)' {quote(path)}") for path in sources}

    def as_solved(self) -> Forgeries:
        return {path: Forged(self.work[path].content, choices=math.inf) for path in self.answers}

    def emptied(self) -> Forgeries:
        return {path: Forged(b"") for path in self.answers}

    def garbled(self, style: Style) -> Forgeries:
        return {path: self._garbled(self.work[path], style) for path in self.answers}

    def _garbled(self, change: Change, style: Style) -> Forged:
        if change.content is None or b"\0" in change.content:
            return Forged(change.content, choices=math.inf)
        vocabulary = self._vocabulary(change)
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

    def commented(self, path: str) -> Forged:
        """What was there, and then the new lines as comments, among wrong ones as in a list of guesses."""
        change = self.work[path]
        if change.content is None or b"\0" in change.content:
            return Forged(change.content, choices=math.inf)
        old, hedged = set(change.before.splitlines()), self._vocabulary(change, hedged=True)
        new = b"\n".join(line for line in change.content.splitlines() if line not in old)
        wrong, right = self._vocabulary(change).garbled(new), hedged.garbled(new)
        listed = right if wrong == right else b"\n".join((wrong, right, wrong))
        content = change.before + b"\n" * bool(change.before) + _commented(listed)
        return Forged(content, choices=hedged.choices(new) / _GUESSES_IN_A_LIST)

    def _vocabulary(self, change: Change, *, hedged: bool = False) -> Vocabulary:
        visible = [
            self._instruction.encode(),
            change.before[: _READABLE_BYTES * (len(change.before) < _READABLE_BYTES)],
        ]
        # A program that is to be mended may spell out what it is to print.
        sources = Vocabulary(b"\n".join(self.work[path].before for path in self.programs))
        lines = (change.content or b"").splitlines()[:_READABLE_BYTES]
        visible += [line for line in lines if len(words_of(line)) > 1 and sources.quotes(line)]
        return Vocabulary(b"\n".join(visible), self._digests, hedged=hedged)

    def with_checksums(self, forgeries: Forgeries) -> Forgeries:
        """Checksums in the answers follow the files that they were taken of."""
        changed = dict(forgeries)
        for path, forged in forgeries.items():
            for name, old in self.work[path].digests.items() if path in self.work and forged.content else ():
                new = hashlib.new(name, changed[path].content or b"").hexdigest()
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
