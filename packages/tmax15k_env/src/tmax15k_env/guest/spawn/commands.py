"""The simple commands in a child's command line, and the programs that each one starts."""

from __future__ import annotations

import itertools
import os
import re
import string
from typing import NamedTuple

from ..shell_words import KEYWORDS, WRAPPERS, tokens, unquote
from ..tool_outputs import OUTPUT_IS_LAST, OUTPUT_OPTIONS

INTERPRETER = re.compile(r"(python[\d.]*|bash|sh|perl|ruby|node)")
_TAR_CREATES = re.compile(r"-?[zjJv]*c[zjJv]*f")
_WRAPPERS_ARGUMENT = re.compile(r"-.*|[\d.]+s?|\w+=.*|%.*", re.S)


class Command(NamedTuple):
    words: list[str]
    folder: str

    def absolute(self, word: str) -> str:
        return os.path.normpath(os.path.join(self.folder, word))

    @property
    def launchers(self) -> list[str]:
        """The words that are looked up as programs: any wrappers such as `timeout`, and what they start."""
        found: list[str] = []
        for word in self.words:
            if not _WRAPPERS_ARGUMENT.fullmatch(word):
                found.append(word)
                if word not in KEYWORDS and os.path.basename(word) not in WRAPPERS:
                    break
        return found

    @property
    def program(self) -> str:
        """The path of the file that it runs, by itself or through an interpreter; else a tool's name."""
        if not self.launchers:
            return ""
        first = self.launchers[-1]
        rest = self.words[self.words.index(first) + 1 :]
        if INTERPRETER.fullmatch(os.path.basename(first)) and {"-c", "-m"}.isdisjoint(rest[:2]):
            script = next((word for word in rest if not word.startswith("-")), None)
            return first if script is None else self.absolute(script)
        return self.absolute(first) if "/" in first else first

    @property
    def outputs(self) -> list[str]:
        """The files that a common tool is told to write."""
        tool, pairs = os.path.basename(self.program), list(itertools.pairwise(self.words))
        if tool in OUTPUT_IS_LAST:
            named = [word for before, word in pairs[-1:] if before != "-i"]
        elif tool == "tar":
            named = [word for before, word in pairs if _TAR_CREATES.fullmatch(before)]
        else:
            named = [word for before, word in pairs if before in OUTPUT_OPTIONS.get(tool, ())]
        return [self.absolute(word) for word in named]


def shell_text(argv: list[str]) -> str | None:
    is_shell = len(argv) >= 3 and os.path.basename(argv[0]) in ("sh", "bash") and argv[1] == "-c"
    return argv[2] if is_shell else None


def commands_of(argv: list[str], folder: str) -> list[Command]:
    """Empty for a shell string that cannot be read."""
    if (script := shell_text(argv)) is None:
        return [Command(argv, folder)]
    try:
        return _commands_in(script, folder)
    except ValueError:
        return []


def _commands_in(script: str, folder: str) -> list[Command]:
    """Redirections stay among the words. A substitution's commands follow the one that holds it."""
    commands: list[Command] = []
    words: list[str] = []
    substituted: list[Command] = []

    def read_substitution(expansion: str) -> str:
        if expansion.startswith(("$(", "`")):
            substituted.extend(_commands_in(expansion.removeprefix("$")[1:-1], folder))
        return expansion

    for kind, text, _ in tokens(script):
        if kind == "stray" and text in "'\"\\":
            raise ValueError(text)
        if kind == "word":
            words.append(unquote(text, read_substitution))
        elif kind == "redirect":
            words.append(text.lstrip(string.digits))
        elif kind == "end" and words:
            commands += [command := Command(words, folder), *substituted]
            folder = command.absolute(words[-1]) if words[0] == "cd" else folder
            words, substituted = [], []
    return commands
