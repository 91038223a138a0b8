"""The simple commands in a child's command line, and the programs that each one starts."""

from __future__ import annotations

import os
import re
import shlex
from typing import NamedTuple

INTERPRETER = re.compile(r"(python[\d.]*|bash|sh|perl|ruby|node)")
_SEPARATOR = re.compile(r"[;&|]+|[<>]?\(|\)")
_WRAPPER = re.compile(r"env|timeout|time|nice|nohup|setsid|stdbuf|sudo|exec|command|if|then|else|do|while|!")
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
                if not _WRAPPER.fullmatch(os.path.basename(word)):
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


def shell_text(argv: list[str]) -> str | None:
    is_shell = len(argv) >= 3 and os.path.basename(argv[0]) in ("sh", "bash") and argv[1] == "-c"
    return argv[2] if is_shell else None


def commands_of(argv: list[str], folder: str) -> list[Command]:
    """Empty for a shell string that cannot be read."""
    if (script := shell_text(argv)) is None:
        return [Command(argv, folder)]
    lexer = shlex.shlex(script.replace("\n", " ; "), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    commands = [Command([], folder)]
    try:
        for word in lexer:
            if not _SEPARATOR.fullmatch(word):
                commands[-1].words.append(word)
            elif (last := commands[-1]).words:
                moves = last.words[0] == "cd"
                commands.append(Command([], last.absolute(last.words[-1]) if moves else last.folder))
    except ValueError:
        return []
    return [command for command in commands if command.words]
