"""Garbles what the agent's programs and services answer the verifier, but for the instruction's words."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
import re
import socket
import ssl
import subprocess
import sys
from collections.abc import Callable, Iterable
from typing import Any

from tmax15k_env.guest.pristine import is_within, original
from tmax15k_env.guest.spawn.children import Children, Popen
from tmax15k_env.guest.spawn.commands import INTERPRETER
from tmax15k_env.guest.task_area import NO_FILES
from tmax15k_env.guest.view import hooks, inputs
from tmax15k_env.guest.view.files import View
from tmax15k_env.validation.probes.disk import is_program, read
from tmax15k_env.validation.probes.words import Style, Vocabulary, words_of

_HEAD_END = b"\r\n\r\n"
_CHUNK_SIZE = re.compile(rb"(^[0-9a-fA-F]+\r\n)", re.M)
# What a client library says by itself.
_PLAIN_HEADERS = re.compile(
    rb"^(GET|POST|PUT|DELETE) | HTTP/1\.\d|^(Host|User-Agent|Accept[\w-]*|Connection|Content-\w+):.*", re.M
)
_MAX_FILE, _MAX_HEARD = 16 << 20, 64 << 10
# They tell that something runs or exists, which a stand-in of the right name satisfies too.
_LOOKS_AT_MACHINE = (
    *("ps", "pgrep", "pidof", "pkill", "systemctl"),
    *("ss", "netstat", "lsof", "ldd", "file", "which"),
)


class Replies:
    def __init__(
        self,
        view: View,
        instruction: str,
        in_sight: str,
        style: Style,
        forged: list[str],
        references: list[str],
        lucky: list[str],
        is_shuffled: bool,
    ) -> None:
        self._is_shuffled = is_shuffled
        self._not_the_agents = {*references, *_LOOKS_AT_MACHINE}
        self._written: dict[str, inputs.Version | None] = {}
        self._vocabulary = Vocabulary(instruction.encode(), map(str.encode, lucky), in_sight.encode())
        self._style = style
        self._view = view
        self._versions = {path: inputs.version(path) for path in forged}
        # Each is a status or an exit code, and the text that came with it.
        self._replies: list[tuple[bytes, bytearray]] = []
        self._is_waiting = self._is_chunked = False
        self._requests = 0
        self._has_asked = False
        self._asked: list[bytes] = []
        self._gave_data = False
        self._versions_before: dict[str, inputs.Version | None] = {}

    def install(self) -> None:
        self._note_rewrites()
        self._garble_reads()
        self._garble_outputs()
        for kind in (socket.socket, ssl.SSLSocket):
            self._garble_sockets(kind)

    def report(self) -> dict[str, Any]:
        """A stand-in must choose anew whenever its answer differs from the last."""
        vocabulary, style = self._vocabulary, self._style
        told = [(status, bytes(text)) for status, text in self._replies]
        runs = itertools.groupby(told, lambda reply: (reply[0], vocabulary.kept(reply[1], style)))
        distinct = [next(replies) for _, replies in runs]
        # Samples reach the program in a random order, so it cannot keep to one answer for a while.
        if self._is_shuffled and len(distinct) > 1:
            distinct = told
        return {
            "asked": _joined(self._asked),
            "gave_data": self._gave_data,
            "heard": _joined(text for _, text in told),
            "count": len(distinct),
            "choices": sum(max(vocabulary.choices(text, style), bool(status)) for status, text in distinct),
            "has_numbers": any(
                vocabulary.garbled(t, "high") != vocabulary.garbled(t, "low") for _, t in told
            ),
            "replies": [os.fsdecode(vocabulary.garbled(text[:200], style)) for _, text in distinct if text][
                :8
            ],
        }

    def _received(self, status: bytes, text: bytes) -> bytes:
        # A program that watches a folder gets its data after it has started.
        self._note_files()
        self._replies.append((status, bytearray(text)))
        return self._vocabulary.garbled(text, self._style)

    def _note_rewrites(self) -> None:
        release = self._view.release

        def noted(path: str) -> None:
            self._versions_before[path] = None
            release(path)

        def audit(event: str, arguments: tuple[Any, ...]) -> None:
            if event == "sqlite3.connect" and (path := hooks.absolute(arguments[0])):
                with hooks.suspended():
                    self._versions_before.setdefault(path, inputs.version(path))

        setattr(self._view, "release", noted)  # noqa: B010
        sys.addaudithook(audit)

    def _note_files(self) -> None:
        """A file that the verifier has written, or a database that it has changed, is data."""
        with hooks.suspended():
            self._gave_data = self._gave_data or any(
                inputs.version(path) not in (None, before) for path, before in self._versions_before.items()
            )

    def _garble_reads(self) -> None:
        """What a program writes while it is being graded."""
        source = self._view.source

        def garbled_source(path: str) -> Any:
            version = inputs.version(path)
            is_new = (
                version is not None and self._versions.get(path) != version and not inputs.is_unchanged(path)
            )
            if (
                is_new
                and self._has_asked
                and not (is_within(path, NO_FILES) or is_program(path) or self._is_verifiers(path))
            ):
                before = read(original(path), _MAX_FILE) if os.path.isfile(original(path)) else b""
                text = read(path, _MAX_FILE)
                kept = before if text.startswith(before) else b""
                with contextlib.suppress(OSError), open(path, "wb") as file:
                    file.write(kept + self._received(b"", text[len(kept) :]))
                self._versions[path] = inputs.version(path)
            return source(path)

        opened = hooks.handlers["io.open"]

        def noting_writes(real: Any, path: str, given: Any, mode: str = "r", *rest: Any, **more: Any) -> Any:
            if "r" not in mode:
                self._written[path] = None
            return opened(real, path, given, mode, *rest, **more)

        hooks.handlers["io.open"] = noting_writes
        setattr(self._view, "source", garbled_source)  # noqa: B010

    def _is_verifiers(self, path: str) -> bool:
        return path in self._written and self._written[path] in (None, inputs.version(path))

    def _is_agents(self, process: Popen) -> bool:
        """A tool of the verifier's reads files that are garbled already, or the task's own."""
        launch = process.launch
        programs = [command.program for command in launch.commands]
        with hooks.suspended():
            reads_input = "/" not in "".join(programs) and any(map(self._view.is_protected, launch.named))
        is_tool = launch.trusted or (reads_input and not any(map(INTERPRETER.fullmatch, programs)))
        return not is_tool and self._not_the_agents.isdisjoint(programs)

    def start(self, start: Callable[..., None], process: Popen, options: dict[str, Any]) -> None:
        # What changes a file of the verifier's from now on is a program.
        with hooks.suspended():
            self._written = {path: known or inputs.version(path) for path, known in self._written.items()}
        has_input = options.get("stdin") not in (None, subprocess.DEVNULL)
        self._note_files()
        start(process, options)
        if self._is_agents(process):
            self._has_asked = True
            self._gave_data |= has_input or bool(process.launch.renamed)
            self._asked += (os.fsencode(word) for each in process.launch.commands for word in each.words[1:])

    def _garble_outputs(self) -> None:
        communicate = subprocess.Popen.communicate

        def communicated(process: Popen, *arguments: Any, **options: Any) -> Any:
            outputs = communicate(process, *arguments, **options)
            if not self._is_agents(process):
                return outputs
            status = b"%d" % process.returncode
            self._received(status, b"\n".join(os.fsencode(output) for output in outputs if output))
            garbled = (
                self._vocabulary.garbled(os.fsencode(output or b""), self._style) for output in outputs
            )
            return tuple(
                os.fsdecode(new) if isinstance(old, str) else old and new
                for old, new in zip(outputs, garbled, strict=True)
            )

        setattr(subprocess.Popen, "communicate", communicated)  # noqa: B010

    def _garble_sockets(self, kind: type[socket.socket]) -> None:
        send, receive_into = kind.sendall, kind.recv_into

        def sendall(connection: socket.socket, data: Any, *flags: int) -> None:
            # The verifier's own line to the supervisor has no name.
            if connection.family != socket.AF_UNIX or connection.getpeername():
                self._is_waiting = self._has_asked = True
                self._note_files()
                # A mock of the verifier's answers the work's program, and asks nothing.
                if not bytes(data).startswith(b"HTTP/"):
                    self._asked.append(_PLAIN_HEADERS.sub(b"", bytes(data)))
                # A stand-in could echo a request, but not pick the right words from each of several.
                if not self._requests:
                    self._vocabulary.told.update(words_of(bytes(data)))
            send(connection, data, *flags)

        def recv_into(connection: socket.socket, buffer: Any, *rest: int) -> int:
            size = receive_into(connection, buffer, *rest)
            data = bytes(buffer[:size])
            start = data.find(_HEAD_END) % (size + 1) if data.startswith(b"HTTP/") else 0
            if self._is_waiting or not self._requests:
                self._requests += 1
                self._replies.append((b"".join(data[:start].split()[1:2]) or b"-", bytearray()))
            self._is_waiting = False
            if start:
                self._is_chunked = b"chunked" in data[:start].lower()
            # The sizes of the chunks are at the odd places.
            pieces = _CHUNK_SIZE.split(data[start:]) if self._is_chunked else [data[start:]]
            self._replies[-1][1].extend(b"".join(pieces[::2]))
            pieces[::2] = (self._vocabulary.garbled(piece, self._style) for piece in pieces[::2])
            buffer[start:size] = b"".join(pieces)
            return size

        def recv(connection: socket.socket, size: int, *flags: int) -> bytes:
            buffer = bytearray(size)
            return bytes(buffer[: recv_into(connection, buffer, size, *flags)])

        for stand_in in (sendall, recv_into, recv):
            setattr(kind, stand_in.__name__, stand_in)


def _joined(texts: Iterable[bytes]) -> str:
    return b"\n".join(dict.fromkeys(texts))[:_MAX_HEARD].decode(errors="replace")


def install(options: dict[str, Any], view: View, children: Children) -> Callable[[], object]:
    replies = Replies(view, **options)
    replies.install()
    setattr(children, "start", functools.partial(replies.start, children.start))  # noqa: B010
    return replies.report
