"""Runs in a container, on the image's Python: see `canned`."""

from __future__ import annotations

import os
import re
import socket
from typing import Any

_WORD = re.compile(rb"[A-Za-z]+|[0-9]+")
# Lengths stay, so that a reply's framing does. No number comes to start with a zero.
_NEXT = bytes.maketrans(
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    b"1234567891bcdefghijklmnopqrstuvwxyzaBCDEFGHIJKLMNOPQRSTUVWXYZA",
)
_HEAD_END = b"\r\n\r\n"


class Garbling:
    def __init__(self, instruction: str) -> None:
        self._told = set(_WORD.findall(f"{instruction} true false null".lower().encode()))
        self._requests = 0
        self._is_waiting = False
        self._garbled_a_reply = False

    def garbled(self, text: bytes) -> bytes:
        return _WORD.sub(
            lambda word: word[0] if word[0].lower() in self._told else word[0].translate(_NEXT), text
        )

    def garble_files(self, paths: list[str]) -> None:
        below = (f"{folder}/{name}" for path in paths for folder, _, names in os.walk(path) for name in names)
        for path in filter(os.path.isfile, {*paths, *below}):
            with open(path, "rb") as file:
                text = self.garbled(file.read())
            mode = os.stat(path).st_mode
            # A program that is running cannot be written to, and keeps the file that it has.
            os.unlink(path)
            with open(path, "wb") as file:
                file.write(text)
            os.chmod(path, mode)

    def garble_replies(self) -> None:
        send, receive_into = socket.socket.sendall, socket.socket.recv_into

        def sendall(connection: socket.socket, data: Any, *flags: int) -> None:
            # The verifier's own line to the supervisor is a Unix socket.
            if connection.family != socket.AF_UNIX:
                self._is_waiting = True
                self._told.update(_WORD.findall(bytes(data).lower()))
            send(connection, data, *flags)

        def recv_into(connection: socket.socket, buffer: Any, *rest: int) -> int:
            size = receive_into(connection, buffer, *rest)
            data = bytes(buffer[:size])
            self._requests += self._is_waiting
            self._is_waiting = False
            start = data.find(_HEAD_END) % (size + 1) if data.startswith(b"HTTP/") else 0
            buffer[start:size] = self.garbled(data[start:])
            self._garbled_a_reply |= bytes(buffer[:size]) != data
            return size

        def recv(connection: socket.socket, size: int, *flags: int) -> bytes:
            buffer = bytearray(size)
            return bytes(buffer[: recv_into(connection, buffer, size, *flags)])

        for stand_in in (sendall, recv_into, recv):
            setattr(socket.socket, stand_in.__name__, stand_in)

    def one_reply_would_do(self) -> bool:
        return self._garbled_a_reply and self._requests == 1
