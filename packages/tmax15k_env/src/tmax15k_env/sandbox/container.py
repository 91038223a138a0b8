"""What the engine is asked for: the settings of an episode's container and of its pristine root."""

import marshal
from functools import cache
from importlib.resources import files
from typing import Any

from tmax15k_env.guest.protocol import PRISTINE
from tmax15k_env.sandbox.runtime import SandboxSpec

Json = dict[str, Any]

# Docker's default set, spelt out because Podman's differs. The agent gets all but MKNOD.
_CAPABILITIES = [
    *("AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE"),
    *("NET_RAW", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"),
]
_CPU_PERIOD = 100_000
_USUAL_SHM_BYTES = 64 << 20
_TRIPLETS = {"amd64": "x86_64-linux-gnu", "arm64": "aarch64-linux-gnu"}


@cache
def _guest_sources() -> dict[str, str]:
    modules = (file for file in files("tmax15k_env.guest").iterdir() if file.name.endswith(".py"))
    return {file.name.removesuffix(".py"): file.read_text(encoding="utf-8") for file in modules}


@cache
def guest_bundle() -> bytes:
    """The guest package as `boot` reads it. Format 4 is the newest that every Python 3 reads."""
    return marshal.dumps({name: text for name, text in _guest_sources().items() if name != "boot"}, 4)


def container_config(spec: SandboxSpec, image: Json, mount: Json, labels: dict[str, str]) -> Json:
    variables = dict(entry.split("=", 1) for entry in image["Config"].get("Env") or ())
    image_library_path = variables.get("LD_LIBRARY_PATH", "")
    return {
        "Image": image["Id"],
        # Short, so that a verifier's `pkill -f` finds nothing in it.
        "Entrypoint": ["python3", "-Ic", "exec(__import__('os').environ.pop('_'))"],
        "Cmd": [],
        "User": "0:0",
        "Hostname": "sandbox",
        "Env": [
            f"_={_guest_sources()['boot']}",
            f"LD_LIBRARY_PATH={_pristine_library_path(image['Architecture'], image_library_path)}",
            f"TMAX_IMAGE_LIBRARY_PATH={image_library_path}",
        ],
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
            "CapAdd": _CAPABILITIES,
            "Init": False,
            "Memory": spec.memory_bytes,
            "MemorySwap": spec.memory_bytes,
            # It counts as memory. All of it would let one file take the supervisor down.
            "ShmSize": max(_USUAL_SHM_BYTES, spec.memory_bytes // 2),
            "PidsLimit": spec.processes,
            "CpuPeriod": _CPU_PERIOD,
            "CpuQuota": int(spec.cpus * _CPU_PERIOD),
            "LogConfig": {"Type": "none"},
        },
    }


def _pristine_library_path(architecture: str, image_library_path: str) -> str:
    triplet = _TRIPLETS.get(architecture, architecture)
    system = f"/usr/lib/{triplet}"
    folders = [
        *filter(None, image_library_path.split(":")),
        # Ahead of the system folder, whose links to these go through the agent's /etc/alternatives.
        *(f"{system}/{name}" for name in ("openblas-pthread", "blas", "lapack", "pulseaudio")),
        *("/usr/local/lib", system, f"/lib/{triplet}", "/usr/lib"),
    ]
    return ":".join(PRISTINE + folder for folder in folders)
