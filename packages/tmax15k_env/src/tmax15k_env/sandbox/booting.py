"""How the guest gets into a sandbox: a short command, its variables, and the package on the stream."""

import marshal
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from tmax15k_env.guest.protocol import PRISTINE

# Short, so that a verifier's `pkill -f` finds nothing in it.
BOOT_COMMAND = ("python3", "-Ic", "exec(__import__('os').environ.pop('_'))")
_TRIPLETS = {"amd64": "x86_64-linux-gnu", "arm64": "aarch64-linux-gnu"}


def _sources_below(folder: Traversable, prefix: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for entry in folder.iterdir():
        if entry.is_dir():
            found |= _sources_below(entry, f"{prefix}{entry.name}.")
        elif entry.name.endswith(".py"):
            found[prefix + entry.name.removesuffix(".py")] = entry.read_text(encoding="utf-8")
    return found


@cache
def _guest_sources() -> dict[str, str]:
    return _sources_below(files("tmax15k_env.guest"), "")


@cache
def guest_bundle() -> bytes:
    """The guest package as `boot` reads it. Format 4 is the newest that every Python 3 reads."""
    return marshal.dumps({name: text for name, text in _guest_sources().items() if name != "boot"}, 4)


def image_variables(image: dict[str, Any]) -> dict[str, str]:
    """`image` is as the engine describes it."""
    return dict(entry.split("=", 1) for entry in image["Config"].get("Env") or ())


def boot_variables(image: dict[str, Any]) -> dict[str, str]:
    """What `BOOT_COMMAND` needs on top of the image's own."""
    library_path = image_variables(image).get("LD_LIBRARY_PATH", "")
    return {
        "_": _guest_sources()["boot"],
        "LD_LIBRARY_PATH": _pristine_library_path(image["Architecture"], library_path),
        "TMAX_IMAGE_LIBRARY_PATH": library_path,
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
