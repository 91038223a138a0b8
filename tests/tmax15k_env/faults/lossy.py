"""A relay in front of a server that loses replies, as a proxy that restarts does."""

import asyncio
import contextlib
import re
from urllib.parse import urlsplit


@contextlib.asynccontextmanager
async def lossy(url, loses):
    """Gives the relay's URL. `loses` gets a request's path as its reply begins, and says whether that
    is lost.
    """
    writers, handlers = set(), set()

    async def connect(reader, writer):
        handlers.add(handler := asyncio.current_task())
        handler.add_done_callback(handlers.discard)
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        writers.update((writer, server_writer))
        unanswered = []

        async def requests():
            while data := await reader.read(1 << 16):
                unanswered.extend(re.findall(r"^(?:GET|POST) (\S+) HTTP", data[:200].decode("latin-1")))
                server_writer.write(data)

        async def replies():
            while (data := await server_reader.read(1 << 16)) and not (
                unanswered and loses(unanswered.pop())
            ):
                writer.write(data)

        async def then_close(copying):
            with contextlib.closing(writer), contextlib.closing(server_writer), contextlib.suppress(OSError):
                await copying

        await asyncio.gather(then_close(requests()), then_close(replies()))
        writers.difference_update((writer, server_writer))

    listener = await asyncio.start_server(connect, "127.0.0.1", 0)
    try:
        yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    finally:
        listener.close()
        for writer in writers:
            writer.close()
        await asyncio.gather(*handlers)
