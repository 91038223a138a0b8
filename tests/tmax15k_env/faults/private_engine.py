"""A Docker engine of one's own, on a small disk and under a memory limit, to fill, pause and starve.

It needs root, `dockerd` and loop devices. The soak uses it too.
"""

import asyncio
import contextlib
import errno
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
from aiodocker import Docker
from tmax15k_env.engine import ENGINE_ERRORS

CGROUPS = Path("/sys/fs/cgroup")
IS_VERSION_2 = (CGROUPS / "cgroup.controllers").exists()


def can_start():
    return os.geteuid() == 0 and shutil.which("dockerd") and os.path.exists("/dev/loop-control")


class PrivateEngine:
    def __init__(self, megabytes, inodes):
        self._size = f"{megabytes}M", str(inodes)
        self._name = f"tmax15k-faults-{secrets.token_hex(4)}"
        self._undo = contextlib.ExitStack()

    def __enter__(self):
        with contextlib.ExitStack() as undo:
            # Not under pytest's folder: a socket's path must be short.
            folder = Path(undo.enter_context(tempfile.TemporaryDirectory(prefix="tmax15k-", dir="/var/tmp")))
            self.disk, self.address = folder / "disk", f"unix://{folder}/socket"
            undo.enter_context(small_disk(self.disk, *self._size))
            undo.callback(self._remove_cgroups)
            command = [
                "dockerd",
                "--iptables=false",
                "--ip-forward=false",
                "--ip-masq=false",
                "--bridge=none",
            ]
            command += [
                "--data-root",
                self.disk / "data",
                "--exec-root",
                folder / "run",
                "--host",
                self.address,
            ]
            command += ["--pidfile", folder / "pid", "--containerd-namespace", self._name]
            command += ["--exec-opt", "native.cgroupdriver=cgroupfs", "--cgroup-parent", f"/{self._name}"]
            self.log = folder / "log"
            with self.log.open("wb") as log:
                self.process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
            undo.callback(subprocess.run, ["umount", folder / "run/netns/default"], capture_output=True)
            undo.callback(self.process.wait)
            undo.callback(self.process.terminate)
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_):
        self._undo.close()

    @contextlib.asynccontextmanager
    async def client(self):
        for _ in range(600):
            async with Docker(self.address) as docker:
                try:
                    await docker.version()
                except ENGINE_ERRORS:
                    assert self.process.poll() is None, self.log.read_text()[-2000:]
                    await asyncio.sleep(0.2)
                    continue
                yield docker
                return
        raise TimeoutError(self.log.read_text()[-2000:])

    def paused(self):
        return stopped(self.process.pid)

    @contextlib.contextmanager
    def memory_limit(self, megabytes):
        """Over all of its containers together, as a small machine has."""
        limit = CGROUPS / (
            f"{self._name}/memory.max" if IS_VERSION_2 else f"memory/{self._name}/memory.limit_in_bytes"
        )
        limit.write_text(str(megabytes << 20))
        try:
            yield
        finally:
            limit.write_text("max" if IS_VERSION_2 else "-1")

    def _remove_cgroups(self):
        for top in (CGROUPS / self._name, *CGROUPS.glob(f"*/{self._name}")):
            for folder, _, _ in os.walk(top, topdown=False):
                with contextlib.suppress(OSError):
                    os.rmdir(folder)


@contextlib.contextmanager
def small_disk(path, size, inodes):
    path.mkdir()
    image = path.with_suffix(".ext4")
    subprocess.run(
        ["mke2fs", "-q", "-t", "ext4", "-m", "0", "-N", inodes, image, size],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    subprocess.run(["mount", "-o", "loop", image, path], check=True)
    try:
        yield path
    finally:
        subprocess.run(["umount", "--recursive", "--lazy", path], check=True)
        image.unlink()


@contextlib.contextmanager
def filled(disk, what="bytes"):
    """As by a program that is none of ours."""
    with tempfile.TemporaryDirectory(dir=disk) as folder:
        try:
            for number in range(10**7):
                with open(f"{folder}/{number}", "wb") as file:
                    if what == "bytes":
                        os.posix_fallocate(file.fileno(), 0, 64 << 20)
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
        yield


@contextlib.contextmanager
def stopped(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


async def shim_of(docker, name):
    return psutil.Process((await docker.containers.get(name))["State"]["Pid"]).ppid()


def ten_neighbours(image, seconds):
    """Settings for one container that spins with the weight of ten, which is quicker to start than ten."""
    spin = f"for n in {{1..10}}; do while :; do :; done & done; sleep {seconds:.1f}"
    host = {"CpuShares": 10 * 1024, "NanoCpus": 2 * 10**9, "NetworkMode": "none", "PidsLimit": 32}
    return {"Image": image, "Cmd": ["bash", "-c", spin], "HostConfig": host}
