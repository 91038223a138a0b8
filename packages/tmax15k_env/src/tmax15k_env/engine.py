"""The connection to the container engine that DOCKER_HOST names, or that has one of the usual sockets.

Only this module uses aiodocker's private names, which is why its version has an upper bound.
"""

import asyncio
import os
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any

import aiohttp
from aiodocker import Docker, DockerError

from tmax15k_env.errors import TmaxError

# What a call raises when the engine refuses it or is not there.
ENGINE_ERRORS = (DockerError, aiohttp.ClientError, OSError)
_ANSWER_SECONDS = 120


class EngineDown(TmaxError):
    """No engine answers."""


class _NotAllowed(EngineDown):
    pass


def _usual_hosts() -> list[str | None]:
    """Docker's context or default socket, then rootless Docker, rootless Podman and Podman."""
    own = os.environ.get("XDG_RUNTIME_DIR") or f"/run/user/{os.getuid()}"
    sockets = (Path(own, "docker.sock"), Path(own, "podman/podman.sock"), Path("/run/podman/podman.sock"))
    return [None, *(f"unix://{path}" for path in sockets if os.path.exists(path))]


async def connect() -> Docker:
    """A client of an engine that has just answered. The caller closes it."""
    failures = []
    for host in [named] if (named := os.environ.get("DOCKER_HOST")) else _usual_hosts():
        try:
            return await _connect(host)
        except EngineDown as failure:
            failures.append(failure)
    raise next((failure for failure in failures if isinstance(failure, _NotAllowed)), failures[0])


async def _connect(host: str | None) -> Docker:
    docker = None
    try:
        docker = Docker(host)
        # Each sandbox keeps a connection open, and aiohttp would make the 101st wait for ever.
        docker.connector._limit = 0
        await asyncio.wait_for(docker.version(), _ANSWER_SECONDS)
    except (*ENGINE_ERRORS, ValueError, AssertionError) as error:
        path = getattr(docker and docker.connector, "path", "")
        if docker is not None:
            await docker.close()
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise _NotAllowed(
                f"this user may not use the engine's socket {path}. Join the group docker "
                "(`sudo usermod -aG docker $USER`, then log in again), or use a rootless engine."
            ) from error
        raise EngineDown(
            f"no Docker engine answers at {host or 'the default socket'} ({str(error) or 'it is silent'}). "
            "Start Docker, or set DOCKER_HOST to an engine that runs."
        ) from error
    return docker


def request(
    docker: Docker, path: str, method: str = "GET", **options: Any
) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
    """A call of the engine's API that aiodocker has no method for. A refusal raises `DockerError`."""
    return docker._query(path, method, **options)
