"""A base image with Python 3.10, which real task images have and the Debian stand-in lacks."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from tmax15k_env.engine import connect
from tmax15k_env.images.api import find_image
from tmax15k_env.images.build import choose_network
from tmax15k_env.images.build_container import open_build_container

IMAGE = "tmax15k-base:python3.10"
LEFT_OUT = {"test", "tests", "idlelib", "tkinter", "lib2to3", "site-packages", "__pycache__"}
# Laid out as in Ubuntu 22.04.
INSTALL = """set -e
tar -xf - -C /usr
apt-get update; apt-get install -y --no-install-recommends libssl3 libsqlite3-0 libffi8 libexpat1; ldconfig
ln -s python3.10 /usr/bin/python3
mkdir /etc/python3.10; touch /etc/python3.10/sitecustomize.py
ln -s /etc/python3.10/sitecustomize.py /usr/lib/python3.10/
rm -f /usr/lib/python3.10/EXTERNALLY-MANAGED
python3 -m ensurepip; python3 -m compileall -q /usr/lib/python3.10 || true
"""


def installed_prefix():
    """pyenv's, or else one that uv downloads."""
    for prefix in Path.home().glob(".pyenv/versions/3.10.*"):
        return prefix
    uv = Path(sys.prefix).parent / ".run/uv/bin/uv"
    uv = uv if uv.exists() else "uv"
    subprocess.run([uv, "python", "install", "--no-bin", "3.10"], check=True)
    found = subprocess.check_output([uv, "python", "find", "--managed-python", "3.10"], text=True)
    return Path(found.strip()).resolve().parents[1]


def archive_of(prefix):
    def wanted(member):
        return None if Path(member.name).name in LEFT_OUT or member.name.endswith(".a") else member

    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for path in (
            prefix / "bin/python3.10",
            prefix / "lib/python3.10",
            *prefix.glob("lib/libpython3.10.so*"),
        ):
            tar.add(path, str(path.relative_to(prefix)), filter=wanted)
    return archive.getvalue()


async def on(base):
    async with await connect() as docker:
        if not await find_image(docker, IMAGE):
            async with open_build_container(docker, base, await choose_network(docker, None)) as shop:
                await shop.output(
                    f"( {INSTALL} ) >&2", "installing Python 3.10", archive_of(installed_prefix())
                )
                await shop.commit(IMAGE, {})
    return IMAGE
