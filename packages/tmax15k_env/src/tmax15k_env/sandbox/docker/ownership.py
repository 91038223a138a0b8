"""Labels that say which process a container or volume belongs to, so that a dead one's can be removed."""

import contextlib
import json
import os
import socket
import time
from collections.abc import Container

import psutil
from aiodocker import Docker, DockerError

from tmax15k_env.engine import ENGINE_ERRORS, request

OWNER = "tmax15k.owner"
RUNTIME = "tmax15k.runtime"
MADE = "tmax15k.made"
# No living owner leaves a sandbox half made, or ended, for this long.
ABANDONED_SECONDS = 900


def _host() -> str:
    """Within which a pid means one process: a server in a container has a pid namespace of its own."""
    with contextlib.suppress(OSError):
        return f"{socket.gethostname()}/{os.stat('/proc/self/ns/pid').st_ino}"
    return socket.gethostname()


def this_process() -> str:
    return f"{_host()} {os.getpid()}"


def _is_dead(owner: str) -> bool:
    host, _, pid = owner.rpartition(" ")
    return host == _host() and pid.isdecimal() and not psutil.pid_exists(int(pid))


def labels(runtime: str) -> dict[str, str]:
    return {OWNER: this_process(), RUNTIME: runtime, MADE: str(int(time.time()))}


async def remove_sandbox(docker: Docker, name: str) -> bool:
    """Removes the container and the volume of this name. Whether both are gone."""
    for path, options in ((f"containers/{name}", {"force": "1", "v": "1"}), (f"volumes/{name}", {})):
        try:
            async with request(docker, path, "DELETE", params=options):
                pass
        except ENGINE_ERRORS as error:
            if not (isinstance(error, DockerError) and error.status == 404):
                return False
    return True


async def sweep(docker: Docker, runtime: str | None = None, in_use: Container[str] = ()) -> bool:
    """Removes what is `runtime`'s and not `in_use`, and what any other has abandoned. Whether all of it went.

    An owner on another host, or in a container that has been replaced, cannot be asked. But a supervisor ends
    with code 0 only once its owner's stream has closed.
    """

    def is_spare(name: str, labels: dict[str, str], is_running: bool, was_left: bool) -> bool:
        if runtime is not None and labels.get(RUNTIME) == runtime:
            return name not in in_use
        is_old = time.time() - int(labels.get(MADE, time.time())) > ABANDONED_SECONDS
        return was_left or (is_old and not is_running) or _is_dead(labels[OWNER])

    filters = {"label": [OWNER]}
    # Volumes first: one that is made meanwhile must not be taken for one without a container.
    volumes = (await docker.volumes.list(filters=filters))["Volumes"] or ()
    names, spare = set(), []
    for container in await docker.containers.list(all=True, filters=json.dumps(filters)):
        names.add(name := container["Names"][0].lstrip("/"))
        is_running, was_left = (
            container["State"] in ("running", "paused"),
            "Exited (0)" in container["Status"],
        )
        if is_spare(name, container["Labels"], is_running, was_left):
            spare.append(name)
    spare += [
        volume["Name"]
        for volume in volumes
        if volume["Name"] not in names and is_spare(volume["Name"], volume["Labels"], False, False)
    ]
    return all([await remove_sandbox(docker, name) for name in spare])
