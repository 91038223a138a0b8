"""A socket in front of the real engine. Cutting it is what a stopped engine looks like to a runtime."""

import asyncio
import contextlib


class Relay:
    def __init__(self, path, engine_path):
        self.address = f"unix://{path}"
        self._path = path
        self._engine_path = engine_path
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_unix_server(self._connect, self._path)
        return self

    async def __aexit__(self, *_):
        self.cut()

    def cut(self):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _connect(self, reader, writer):
        engine_reader, engine_writer = await asyncio.open_unix_connection(self._engine_path)
        await asyncio.gather(self._copy(reader, engine_writer), self._copy(engine_reader, writer))

    async def _copy(self, reader, writer):
        self._writers.append(writer)
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
