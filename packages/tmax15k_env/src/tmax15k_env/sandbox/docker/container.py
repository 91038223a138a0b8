"""What the engine is asked for: the settings of an episode's container and of its pristine root."""

from typing import Any

from tmax15k_env.sandbox.booting import BOOT_COMMAND, boot_variables
from tmax15k_env.sandbox.runtime import CAPABILITIES, CPU_PERIOD, HOSTNAME, SandboxSpec

Json = dict[str, Any]


def container_config(spec: SandboxSpec, image: Json, mount: Json, labels: dict[str, str]) -> Json:
    return {
        "Image": image["Id"],
        "Entrypoint": list(BOOT_COMMAND),
        "Cmd": [],
        "User": "0:0",
        "Hostname": HOSTNAME,
        "Env": [f"{name}={value}" for name, value in boot_variables(image).items()],
        "Labels": labels,
        "OpenStdin": True,
        # The supervisor, and so the container, ends when the host's stream does.
        "StdinOnce": True,
        "AttachStdin": True,
        "Healthcheck": {"Test": ["NONE"]},
        # This also skips the engine's network set-up, a quarter of a start. Loopback is still there.
        "NetworkDisabled": not spec.network,
        "HostConfig": {
            "NetworkMode": "bridge" if spec.network else "none",
            **mount,
            "CapDrop": ["ALL"],
            "CapAdd": list(CAPABILITIES),
            "Init": False,
            "Memory": spec.memory_bytes,
            "MemorySwap": spec.memory_bytes,
            "ShmSize": spec.shm_bytes,
            "PidsLimit": spec.processes,
            "CpuPeriod": CPU_PERIOD,
            "CpuQuota": int(spec.cpus * CPU_PERIOD),
            "LogConfig": {"Type": "none"},
        },
    }
