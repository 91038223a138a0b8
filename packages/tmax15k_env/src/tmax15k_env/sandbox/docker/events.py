"""What the host itself sees the engine do. An exit code cannot tell a shutdown from the agent's own doing."""

import asyncio
import contextlib
import json
import time
from collections.abc import Callable

from aiodocker import Docker

from tmax15k_env.engine import ENGINE_ERRORS, request


class EventWatch:
    """Follows the engine's events, and reports each container with the label that is signalled or paused."""

    def __init__(self, docker: Docker, label: str, on_event: Callable[[str, str], None]) -> None:
        """`on_event` gets the container's name, and `kill` or `pause`."""
        self._task = asyncio.create_task(self._follow(docker, label, on_event))

    @property
    def saw_engine_end(self) -> bool:
        return self._task.done()

    def stop(self) -> None:
        self._task.cancel()

    @staticmethod
    async def _follow(docker: Docker, label: str, on_event: Callable[[str, str], None]) -> None:
        filters = {"type": ["container"], "event": ["kill", "pause"], "label": [label]}
        query = {"filters": json.dumps(filters), "since": str(int(time.time()))}
        with contextlib.suppress(*ENGINE_ERRORS):
            async with request(docker, "events", params=query, timeout=None) as events:
                async for line in events.content:
                    event = json.loads(line)
                    on_event(event["Actor"]["Attributes"]["name"], event["Action"])
