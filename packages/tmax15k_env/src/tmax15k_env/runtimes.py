"""The one place where a runtime is opened by name."""

import contextlib
import os
from collections.abc import AsyncIterator
from pathlib import Path

from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.sandbox.runtime import Runtime

VARIABLE = "TMAX15K_RUNTIME"


@contextlib.asynccontextmanager
async def open_runtime(name: str | None = None, tasks: Path | None = None) -> AsyncIterator[Runtime]:
    """`name` is auto, docker or ray:ADDRESS; by default $TMAX15K_RUNTIME, or auto.

    `tasks` is the folder of the task set that will be played. Raises `TmaxError`.
    """
    name = name or os.environ.get(VARIABLE) or "auto"
    kind, _, address = name.strip().partition(":")
    runtime: Runtime
    if kind.lower() == "ray":
        from tmax15k_env.cluster import connect_cluster

        runtime = await connect_cluster(address or "auto")
    elif name.strip().lower() in ("auto", "docker"):
        runtime = await DockerRuntime.connect()
    else:
        raise TmaxError(f"{name!r} is no runtime; choose auto, docker or ray:ADDRESS")
    try:
        yield runtime
    finally:
        await runtime.close()
