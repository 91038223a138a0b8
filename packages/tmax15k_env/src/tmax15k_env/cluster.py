"""A Ray cluster whose every node, also one that joins later, proves the guards before its first episode."""

from gradecore import Cause

from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.sandbox.ray.runtime import RayRuntime
from tmax15k_env.sandbox.runtime import Runtime, SandboxLost, SandboxSpec
from tmax15k_env.tasks.model import Build, Meta
from tmax15k_env.validation.doctor import prove_guards


async def connect_cluster(address: str) -> RayRuntime:
    """`address` is the head's HOST:PORT or `auto`. Raises `TmaxError` unless some node has an engine."""
    return await RayRuntime.connect(address, vet=_failed_guards)


async def _failed_guards(node: Runtime, spec: SandboxSpec) -> str | None:
    image_alone = LoadedTask(
        meta=Meta(id="image", domain=""),
        build=Build(fingerprint="", image=spec.image, digest=spec.digest, base=""),
        validation=None,
        instruction="",
        folder="",
        verifier="",
        truth=b"",
        test_names=(),
        imports=(),
    )
    checks = await prove_guards(node, image_alone)
    if not (failed := "; ".join(f"{check.name} ({check.detail})" for check in checks if not check.holds)):
        return None
    if len(checks) == 1:
        # The episode never started, which may be this image's fault.
        raise SandboxLost(f"the guards could not be tried: {checks[0].detail}", Cause.START_FAILED)
    return f"these guards do not hold on its engine: {failed}"
