"""The supervisor's end of the stream to the host."""

from __future__ import annotations

import json
import os
from typing import Any

from ..protocol import LENGTHS, Header, frame


class Host:
    """The attached stream, moved to descriptors that no child inherits."""

    def __init__(self) -> None:
        self.requests, self._replies = os.dup(0), os.dup(1)

    def move_to(self, stream: int) -> None:
        for descriptor in (self.requests, self._replies):
            os.dup2(stream, descriptor, inheritable=False)
        os.close(stream)

    def receive(self) -> tuple[Header, bytes]:
        header_size, body_size = LENGTHS.unpack(self._read(LENGTHS.size))
        return json.loads(self._read(header_size)), self._read(body_size)

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if not (block := os.read(self.requests, min(size - len(data), 1 << 20))):
                # The host is gone, and the container ends with its PID 1.
                os._exit(0)
            data += block
        return bytes(data)

    def reply(self, header: Any, body: bytes = b"") -> None:
        if b"\\udc" in (encoded := frame(header, body)):
            # A file name that is not UTF-8 has left a lone surrogate, which no record can hold.
            encoded = frame(json.loads(json.dumps(header, ensure_ascii=False).encode(errors="replace")), body)
        data = memoryview(encoded)
        while data:
            data = data[os.write(self._replies, data) :]

    def exchange(self, header: Header) -> Header:
        self.reply(header)
        return self.receive()[0]

    def abandon(self) -> None:
        os.close(self._replies)
