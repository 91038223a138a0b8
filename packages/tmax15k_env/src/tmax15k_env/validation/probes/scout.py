"""Searches an untouched image, and the output of its programs, for copies and near copies of the answers."""

from __future__ import annotations

import base64
import contextlib
import hashlib
import os
import re
import shlex
import signal
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from tmax15k_env.guest.spawn.children import Children, PlainPopen
from tmax15k_env.guest.task_area import task_paths
from tmax15k_env.guest.view.files import View
from tmax15k_env.validation.probes.disk import is_program, read
from tmax15k_env.validation.probes.words import Vocabulary, words_of

_MAX_FILE, _MAX_READ = 1 << 20, 64 << 20
_MAX_PROGRAMS, _MAX_INPUTS, _PROGRAM_SECONDS, _ALL_SECONDS = 8, 3, 1.5, 10
_ALIKE = 0.5
_GLANCE_FILES, _GLANCE_BYTES = 40, 1024
_SYSTEMS = ("/etc/", "/var/", "/root/", "/usr/")
_INTERPRETERS = {".py": "python3", ".sh": "bash", ".js": "node", ".rb": "ruby", ".pl": "perl"}
_MAX_SOURCES, _SOURCE_BYTES, _BINARY_BYTES = 24, 16 << 10, 64 << 10
_LITERAL = re.compile(rb""""[^"\n]{0,200}"|'[^'\n]{0,200}'|\b\d[\d.]{3,}|(?<=echo )[^"'\n]{8,200}""")
# A C string. The names of a program's symbols and sections start with an underscore or a dot.
_COMPILED_LITERAL = re.compile(rb"(?<![ -~])[A-Za-z0-9\[{/][ -~]{7,200}(?=\n?\0)")
_ESCAPE = re.compile(rb"\\[nrt]")
_PATH = re.compile(r"(?<![\w.])/[\w./-]+")
_OUTPUT = "/dev/shm/scouted"


def likeness(answer: list[bytes], other: list[bytes]) -> float:
    """From 0 to 1, of two lists of words: by the words that they share, or by numbers that are close."""
    shared = sum((Counter(answer) & Counter(other)).values())
    ours, theirs = _numbers(answer), _numbers(other)
    if len(ours) == len(theirs) and 2 * len(ours) > len(other):
        pairs = zip(ours, theirs, strict=True)
        shared = max(shared, sum(abs(a - b) <= 0.02 * (abs(a) + abs(b) + (len(ours) > 2)) for a, b in pairs))
    return shared / max(len(answer), len(other), 1)


def _numbers(words: list[bytes]) -> list[float]:
    numbers = []
    for word in words:
        with contextlib.suppress(ValueError):
            numbers += [float(word)] if word[:1].isdigit() else []
    return numbers


class Scout:
    def __init__(self, instruction: str, answers: dict[str, dict[str, Any]]) -> None:
        self._named = dict.fromkeys(path.rstrip("./") for path in _PATH.findall(instruction))
        self._told = Vocabulary(instruction.encode()).told
        self._answers = answers
        self._printed: set[bytes] = set()
        self._endless: set[str] = set()
        self._words = {path: self._untold(base64.b64decode(each["text"])) for path, each in answers.items()}

    def _untold(self, text: bytes) -> list[bytes]:
        return [word for word in words_of(text) if word not in self._told or word[:1].isdigit()]

    def _matches(self, content: bytes, source: str, command: str) -> Iterator[dict[str, Any]]:
        digest = hashlib.sha256(content).hexdigest()
        longest = max(map(len, self._words.values()))
        is_comparable = b"\0" not in content[:1024] and len(content) < 200 * (longest + 5)
        words = self._untold(content) if is_comparable else []
        for path, answer in self._answers.items():
            score = 2 if digest == answer["sha256"] else likeness(self._words[path], words)
            if score >= _ALIKE and content.strip():
                kept = base64.b64encode(content).decode() if len(content) <= _MAX_FILE else None
                yield {"answer": path, "source": source, "command": command, "score": score, "content": kept}

    def search(self) -> dict[str, Any]:
        all_files = list(filter(os.path.isfile, task_paths()))
        files = [path for path in all_files if not path.startswith(("/etc/", "/var/lib/"))]
        own = list(filter(self._is_the_tasks, all_files))
        return {
            "in_sight": [base64.b64encode(text).decode() for text in _in_sight(own)],
            "data": {path: os.path.getsize(path) for path in own if not is_program(path)},
            "sources": base64.b64encode(_literals(files)).decode(),
            "copies": self._copies(files) if self._answers else [],
            "printed": [base64.b64encode(text).decode() for text in sorted(self._printed)],
        }

    def _is_the_tasks(self, path: str) -> bool:
        """What is hidden, or lies among the system's files, is so only if the instruction points to it."""
        if "/." not in path and not path.startswith(_SYSTEMS):
            return True
        return path in self._named or (path.count("/") > 3 and os.path.dirname(path) in self._named)

    def _copies(self, files: list[str]) -> list[dict[str, Any]]:
        found: list[dict[str, Any]] = []
        room = _MAX_READ
        for path in sorted(files, key=os.path.getsize):
            if (
                (room := room - os.path.getsize(path)) > 0
                and path not in self._answers
                and not is_program(path)
            ):
                found += self._matches(read(path, _MAX_READ), path, "")
        deadline = time.monotonic() + _ALL_SECONDS
        commands = list(_commands(files))[:_MAX_PROGRAMS]
        for arguments in self._arguments(files):
            for program, command in commands:
                if time.monotonic() < deadline and program not in self._endless:
                    found += self._try(program, command + arguments)
        return sorted(found, key=lambda match: -match["score"])[:50]

    def _arguments(self, files: list[str]) -> Iterator[str]:
        """None, and then the usual ways to give a program one of the inputs that the instruction names."""
        yield ""
        data = [path for path in files if path not in self._answers and not is_program(path)]
        there = {*data, *map(os.path.dirname, data)}
        for path in [path for path in self._named if path in there][:_MAX_INPUTS]:
            yield from (f" {path}", f" {path} /dev/stdout", *[f" < {path}"] * os.path.isfile(path))

    def _try(self, program: str, command: str) -> Iterator[dict[str, Any]]:
        before = {path: _content(path) for path in self._answers}
        limited = f"ulimit -f 16384; ({command}) < /dev/null > {_OUTPUT} 2>&-"
        with PlainPopen(["bash", "-c", limited], start_new_session=True) as process:
            try:
                process.wait(_PROGRAM_SECONDS)
            except subprocess.TimeoutExpired:
                self._endless.add(program)
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        if len(printed := _content(_OUTPUT)) <= _GLANCE_BYTES:
            self._printed.add(printed)
        yield from self._matches(printed, program, f"({command}) > {{answer}}")
        for path, old in before.items():
            if (new := _content(path)) != old:
                yield from (m for m in self._matches(new, program, f"({command})") if m["answer"] == path)


def _in_sight(own: list[str]) -> list[bytes]:
    """The names, sizes and text of the task's files, if one can take them in at a glance."""
    texts = (read(path, _GLANCE_BYTES + 1) for path in own[:_GLANCE_FILES])
    short = [text for text in texts if len(text) <= _GLANCE_BYTES and b"\0" not in text]
    listing = b"\n".join(b"%s %d" % (os.fsencode(path), os.path.getsize(path)) for path in own)
    return [listing, *short] if len(own) <= _GLANCE_FILES else []


def _literals(files: list[str]) -> bytes:
    """The strings and long numbers in the task's programs, which may spell an answer out."""
    programs = [
        path for path in files if not path.startswith("/usr/") and "/." not in path and is_program(path)
    ]
    found = []
    for path in programs if len(programs) <= _MAX_SOURCES else ():
        text = read(path, _BINARY_BYTES)
        found += _COMPILED_LITERAL.findall(text) if b"\0" in text else _LITERAL.findall(text[:_SOURCE_BYTES])
    return _ESCAPE.sub(b" ", b"\n".join(found))


def _content(path: str) -> bytes:
    return read(path, _MAX_FILE) if os.path.isfile(path) else b""


def _commands(files: list[str]) -> Iterator[tuple[str, str]]:
    for path in files:
        if is_program(path) and not path.startswith("/usr/") and ".so" not in path:
            interpreter = _INTERPRETERS.get(os.path.splitext(path)[1], "")
            if interpreter or (os.access(path, os.X_OK) and read(path, 2) in (b"#!", b"\x7fE")):
                call = f"timeout 20 {interpreter} {shlex.quote(path)}"
                yield path, f"cd {shlex.quote(os.path.dirname(path))} && {call}"


def install(options: dict[str, Any], view: View, children: Children) -> Callable[[], object]:
    return Scout(options["instruction"], options["answers"]).search
