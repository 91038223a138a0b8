"""Joining a Ray cluster, and the one place that imports Ray."""

import logging
import os
import socket
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.ray.actor import Connect, NodeAgent, guest_fingerprint

# Under `uv run`, Ray would upload the working folder to every node, task set and hidden truth included.
os.environ.setdefault("RAY_ENABLE_UV_RUN_RUNTIME_ENV", "0")
# Ray's handler would take SIGTERM for a crash, and abort the server while it removes its containers.
os.environ.setdefault("RAY_DISABLE_FAILURE_SIGNAL_HANDLER", "1")

try:
    import ray
    from ray.exceptions import RayActorError, RayError, RayTaskError
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy
except ModuleNotFoundError as error:
    raise TmaxError(f"Ray is not installed ({error}); install tmax15k-env with its extra `ray`") from error

__all__ = ["RayActorError", "RayError", "RayTaskError"]

_CONNECT_SECONDS = 5
# A running command holds one call open, and `renew` must never queue behind those.
_MAX_OPEN_CALLS = 100_000

_Agent: Any = ray.remote(NodeAgent)


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    cpus: float


def join(address: str) -> None:
    """Connect this process, once: a trainer that has called `ray.init` keeps its own connection."""
    if address != "auto":
        _check_listening(address)
    if ray.is_initialized():
        joined = ray.get_runtime_context().gcs_address
        if address != "auto" and _port(address) != _port(joined):
            raise TmaxError(f"this process is in the Ray cluster at {joined}, so it cannot join {address}")
        return
    try:
        ray.init(address, namespace="tmax15k", log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, RuntimeError, ValueError, RayError) as error:
        raise TmaxError(f"cannot join the Ray cluster at {address}: {error}") from error


def is_joined() -> bool:
    """After a trainer's `ray.shutdown()`, any call to Ray would start a new cluster on this machine."""
    return bool(ray.is_initialized())


def members() -> list[Member]:
    """The live nodes that offer CPUs. A head started with none takes no episodes."""
    if not is_joined():
        return []
    return [
        Member(node["NodeID"], f"{node['NodeManagerAddress']} ({node['NodeID'][:8]})", cpus)
        for node in ray.nodes()  # type: ignore[no-untyped-call]
        if node["Alive"] and (cpus := node["Resources"].get("CPU", 0))
    ]


def place_agent(member: Member, lease_seconds: float, connect: Connect) -> Any:
    return _Agent.options(
        scheduling_strategy=NodeAffinitySchedulingStrategy(member.id, soft=False),
        num_cpus=0,
        lifetime="detached",
        max_concurrency=_MAX_OPEN_CALLS,
        enable_task_events=False,
        # Ray's workers yield to every other process, so busy containers would starve the agent.
        runtime_env={"env_vars": {"RAY_worker_niceness": "0"}},
    ).remote(guest_fingerprint(), lease_seconds, connect)


def kill(agent: Any) -> None:
    """Also fails the agent's open calls."""
    if is_joined():
        ray.kill(agent)


def _port(address: str) -> int | None:
    try:
        return urlsplit(f"//{address}").port
    except ValueError:
        return None


def _check_listening(address: str) -> None:
    """Ray itself would retry for many minutes."""
    if "://" in address or (port := _port(address)) is None:
        raise TmaxError(
            f"{address!r} is not a Ray address: give the head's HOST:PORT or `auto`, on a node of the cluster"
        )
    try:
        socket.create_connection((urlsplit(f"//{address}").hostname, port), _CONNECT_SECONDS).close()
    except OSError as error:
        raise TmaxError(f"no Ray cluster answers at {address} ({error})") from error
