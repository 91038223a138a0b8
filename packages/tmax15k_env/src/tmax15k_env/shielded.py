"""Work that goes on to its end though its caller is cancelled."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar
from weakref import WeakSet

T = TypeVar("T")

_tasks: WeakSet[asyncio.Task[Any]] = WeakSet()


def start(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """A task that nobody will cancel."""
    _tasks.add(task := asyncio.create_task(work))
    return task


async def run(work: Coroutine[Any, Any, T]) -> T:
    """Inside such a task no second one is needed, and each would add to a command's latency."""
    return await (work if asyncio.current_task() in _tasks else asyncio.shield(start(work)))
