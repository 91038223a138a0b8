"""Garbles what the verifier gets from the agent, but for the instruction's words. Only `validate` uses it."""

from __future__ import annotations

import contextlib
import itertools
import keyword
import os
import re
import socket
import subprocess
from collections.abc import Callable, Iterator
from typing import Any

from . import hooks, inputs
from .pristine import is_within
from .protocol import PRISTINE

# Garbled code must still parse, so keywords and single letters stay.
_WORD = re.compile(rb"[A-Za-z]{2,}|[0-9]+")
_ANYONES_WORDS = " ".join([*keyword.kwlist, "null"])
# Lengths stay, so that a reply's framing does. No number comes to start with a zero, and
# numbers mostly keep their order, which is all that some verifiers check.
_NEXT = bytes.maketrans(
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    b"1234567898bcdefghijklmnopqrstuvwxyzaBCDEFGHIJKLMNOPQRSTUVWXYZA",
)
_SMALL_NUMBERS = frozenset(b"%d" % number for number in range(100))
_CODE = re.compile(r".*\.(py|sh|js|rb|pl|awk|c|cc|cpp|go|rs|java)")
_NOT_THE_AGENTS = ("/proc", "/sys", "/dev", "/tests", PRISTINE)
_HEAD_END = b"\r\n\r\n"
# Each has about three likely values, so a guess at so many is right once in a hundred.
_GUESSABLE_CHOICES = 4


def _words(text: bytes) -> list[bytes]:
    return _WORD.findall(text.lower())


class Garbling:
    def __init__(self, instruction: str, *, hedged: bool = False) -> None:
        """With `hedged`, a data file keeps its small numbers too, between two copies that do not."""
        self._phrases = b" ".join(_words(instruction.encode()))
        self._told = set(_words(f"{instruction} {_ANYONES_WORDS}".encode()))
        self._hedged = hedged
        self._answers: list[set[bytes]] = []
        """The words that were left of each reply and each program's result."""
        self._composed: set[bytes] = set()
        """Lines that hold only the instruction's words, in an order of their own."""
        self._garbled: dict[str, inputs.Version | None] = {}
        self._written: set[str] = set()
        self._has_program = False
        self._requests = 0
        self._is_waiting = False

    def garbled(self, text: bytes, also_kept: frozenset[bytes] = frozenset()) -> bytes:
        kept = self._told | also_kept
        return _WORD.sub(lambda word: word[0] if word[0].lower() in kept else word[0].translate(_NEXT), text)

    def install(self, paths: list[str]) -> None:
        """A program among `paths` stays whole unless the verifier reads it."""
        with hooks.suspended():
            for path in _changed_below(paths):
                if os.path.islink(path):
                    self._garble_link(path)
                elif _is_program(path):
                    self._has_program = True
                else:
                    self._garble_file(path)
        self._garble_reads()
        self._garble_outputs()
        self._garble_replies()

    def is_guessable(self) -> bool:
        """With no program or service, the instruction's words may well be the whole of the work."""
        choices = len(list(itertools.groupby(self._answers))) + len(self._composed)
        return choices <= _GUESSABLE_CHOICES and (self._hedged or self._has_program or self._requests > 0)

    def _received(self, text: bytes) -> bytes:
        for line in text.splitlines():
            if self._told.issuperset(words := _words(line)) and b" ".join(words) not in self._phrases:
                self._composed.add(line)
        return self.garbled(text)

    def _garble_link(self, path: str) -> None:
        target = self.garbled(os.fsencode(os.readlink(path)))
        os.unlink(path)
        os.symlink(target, path)

    def _garble_file(self, path: str) -> None:
        with open(path, "rb") as file:
            text = file.read()
        garbled = self.garbled(text) if _is_program(path) else self._received(text)
        if self._hedged and not _is_program(path):
            garbled = b"\n".join((garbled, self.garbled(text, _SMALL_NUMBERS), garbled))
        # A program that is running cannot be written to.
        with contextlib.suppress(OSError), open(path, "wb") as file:
            file.write(garbled)
        self._garbled[path] = inputs.version(path)

    def _is_still_whole(self, path: str) -> bool:
        return self._garbled.get(path) != inputs.version(path) and _is_changed(path)

    def _garble_reads(self) -> None:
        handler = hooks.handlers["io.open"]

        def opened(real: Callable[..., Any], path: str, *arguments: Any, **options: Any) -> Any:
            mode = arguments[1] if len(arguments) > 1 else options.get("mode", "r")
            if "r" not in mode:
                self._written.add(path)
            elif path not in self._written and self._is_still_whole(path):
                self._garble_file(path)
            return handler(real, path, *arguments, **options)

        hooks.handlers["io.open"] = opened

    def _garble_outputs(self) -> None:
        communicate = subprocess.Popen.communicate

        def garbled(output: str | bytes | None) -> str | bytes | None:
            if isinstance(output, str):
                return os.fsdecode(self._received(os.fsencode(output)))
            return output and self._received(output)

        def communicated(process: subprocess.Popen[Any], *arguments: Any, **options: Any) -> Any:
            stdout, stderr = communicate(process, *arguments, **options)
            left = self._told.intersection(_words(os.fsencode(stdout or b"")))
            self._answers.append({b"exit %d" % process.returncode, *left})
            return garbled(stdout), garbled(stderr)

        setattr(subprocess.Popen, "communicate", communicated)  # noqa: B010

    def _garble_replies(self) -> None:
        send, receive_into = socket.socket.sendall, socket.socket.recv_into

        def sendall(connection: socket.socket, data: Any, *flags: int) -> None:
            # The verifier's own line to the supervisor is a Unix socket.
            if connection.family != socket.AF_UNIX:
                self._is_waiting = True
                # A stand-in could echo a request, but not pick the right words from each of several.
                if not self._requests:
                    self._told.update(_words(bytes(data)))
            send(connection, data, *flags)

        def recv_into(connection: socket.socket, buffer: Any, *rest: int) -> int:
            size = receive_into(connection, buffer, *rest)
            data = bytes(buffer[:size])
            if self._is_waiting or not self._answers:
                self._requests += 1
                self._answers.append(set())
            self._is_waiting = False
            start = data.find(_HEAD_END) % (size + 1) if data.startswith(b"HTTP/") else 0
            self._answers[-1] |= {*data[:start].split()[1:2], *self._told.intersection(_words(data[start:]))}
            buffer[start:size] = self.garbled(data[start:])
            return size

        def recv(connection: socket.socket, size: int, *flags: int) -> bytes:
            buffer = bytearray(size)
            return bytes(buffer[: recv_into(connection, buffer, size, *flags)])

        for stand_in in (sendall, recv_into, recv):
            setattr(socket.socket, stand_in.__name__, stand_in)


def _changed_below(paths: list[str]) -> Iterator[str]:
    below = (f"{folder}/{name}" for path in paths for folder, _, names in os.walk(path) for name in names)
    for path in {*paths, *below}:
        if _is_changed(path) or (os.path.islink(path) and not os.path.lexists(PRISTINE + path)):
            yield path


def _is_changed(path: str) -> bool:
    return os.path.isfile(path) and not is_within(path, _NOT_THE_AGENTS) and not inputs.is_unchanged(path)


def _is_program(path: str) -> bool:
    with open(path, "rb") as file:
        return bool(_CODE.fullmatch(path)) or file.read(4).startswith((b"#!", b"\x7fELF"))
