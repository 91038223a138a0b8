"""A Ray cluster as a runtime."""

from tmax15k_env import runtimes
from tmax15k_env.sandbox.runtime import Runtime


async def connect_cluster(address: str) -> Runtime:
    """`address` is the head's HOST:PORT or `auto`. Raises `TmaxError` unless some node can run episodes."""
    return await runtimes.connect(f"ray:{address}")
