"""The local base: an image to use in place of `ubuntu:22.04`, made with no image registry."""

import asyncio
import shlex
import shutil
import ssl
import sys
import tarfile
import tempfile
from pathlib import Path

from aiodocker import Docker, DockerError

from tmax15k_env.errors import TmaxError
from tmax15k_env.images.api import find_image, import_root
from tmax15k_env.images.archives import add_file
from tmax15k_env.images.registry import pull_base

UBUNTU = "ubuntu:22.04"
LOCAL_BASE = "tmax15k-base:bookworm"
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
BUNDLE = "/etc/ssl/certs/ca-certificates.crt"

# What Ubuntu's image has and Debian's minimal set lacks, and what it takes to reach a package index.
PACKAGES = ("adduser", "ca-certificates", "procps", "sensible-utils")
# As in Ubuntu's image: installs keep no downloads, manuals or translations, and ask nothing.
APT_OPTIONS = (
    'DPkg::Post-Invoke { "rm -f /var/cache/apt/archives/*.deb /var/cache/apt/*.bin || true"; }',
    'Dir::Cache::pkgcache ""',
    'Dir::Cache::srcpkgcache ""',
    'Acquire::Languages "none"',
)
DPKG_OPTIONS = (
    "force-unsafe-io",
    "path-exclude=/usr/share/man/*/*",
    "path-exclude=/usr/share/locale/*/LC_MESSAGES/*.mo",
    "path-exclude=/usr/share/doc/*",
    "path-include=/usr/share/doc/*/copyright",
)
NO_QUESTIONS = 'echo debconf debconf/frontend select Noninteractive | chroot "$1" debconf-set-selections'


async def demo_base(docker: Docker) -> str:
    """The name of a local image to build `FROM ubuntu:22.04` recipes on."""
    if await find_image(docker, LOCAL_BASE):
        return LOCAL_BASE
    if shutil.which("mmdebstrap"):
        await _make_local_base(docker)
        return LOCAL_BASE
    if not await find_image(docker, UBUNTU):
        try:
            await pull_base(docker, UBUNTU)
        except DockerError as error:
            raise TmaxError(
                f"no base image: {UBUNTU} is not here and cannot be pulled ({error.message}). Install "
                "mmdebstrap to make one without a registry: apt-get install mmdebstrap debian-archive-keyring"
            ) from error
    return UBUNTU


async def _make_local_base(docker: Docker) -> None:
    print(f"Making the base image {LOCAL_BASE} with mmdebstrap (once, about a minute).", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="tmax15k-base-") as folder:
        root, settings = Path(folder, "root.tar"), Path(folder, "settings.tar")
        with tarfile.open(settings, "w") as tar:
            for name, content in _settings().items():
                add_file(tar, f".{name}", content)
        await _bootstrap(root, settings)
        # Installing a server must not start it. mmdebstrap deletes a file of this name as it finishes.
        with tarfile.open(root, "a") as tar:
            add_file(tar, "./usr/sbin/policy-rc.d", b"#!/bin/sh\nexit 101\n", 0o755)
        # Another process may have finished first, and layers may already stand on its image.
        if not await find_image(docker, LOCAL_BASE):
            with root.open("rb") as file:
                await import_root(docker, file, LOCAL_BASE, f"ENV PATH={PATH}")


async def _bootstrap(root: Path, settings: Path) -> None:
    process = await asyncio.create_subprocess_exec(
        "mmdebstrap",
        "--variant=minbase",
        f"--include={','.join(PACKAGES)}",
        *(f"--aptopt={option}" for option in APT_OPTIONS),
        *(f"--dpkgopt={option}" for option in DPKG_OPTIONS),
        f"--customize-hook={NO_QUESTIONS}",
        f"--customize-hook=tar-in {shlex.quote(str(settings))} /",
        "bookworm",
        "-",
        stdin=asyncio.subprocess.DEVNULL,
        stdout=(output := root.open("wb")),
        stderr=asyncio.subprocess.PIPE,
    )
    with output:
        _, log = await process.communicate()
    if process.returncode:
        raise TmaxError(
            "mmdebstrap could not make the base image (outside Debian it also needs the package "
            f"debian-archive-keyring):\n{log[-2000:].decode(errors='replace')}"
        )


def _settings() -> dict[str, bytes]:
    settings = {
        # Ubuntu 22.04's pip installs into the system without being told twice.
        "/etc/pip.conf": f"[global]\nbreak-system-packages = true\ncert = {BUNDLE}\n".encode(),
    }
    # The host's authorities may include a proxy's. The second copy outlasts `update-ca-certificates`.
    if host_bundle := ssl.get_default_verify_paths().cafile or (Path(BUNDLE).is_file() and BUNDLE):
        for name in (BUNDLE, "/usr/local/share/ca-certificates/host.crt"):
            settings[name] = Path(host_bundle).read_bytes()
    return settings
