"""A sandbox's file systems: what Docker gives a container by default, and the pristine root."""

from __future__ import annotations

import glob
import os

from ..protocol import PRISTINE, Confinement
from . import linux
from .linux import INERT, NO_EXEC, NO_SETUID, READ_ONLY

# In a mounted image's /dev: its layers by number from the top, the episodes' folders, and an empty folder.
LAYERS, SCRATCH, NEW_ROOT = "layers", "scratch", "root"
DEVICES = ("null", "zero", "full", "random", "urandom", "tty")

_ROOT = f"/dev/{NEW_ROOT}"
_LINKS = {
    "fd": "/proc/self/fd",
    "stdin": "/proc/self/fd/0",
    "stdout": "/proc/self/fd/1",
    "stderr": "/proc/self/fd/2",
    "ptmx": "pts/ptmx",
}
_READ_ONLY = ("/proc/bus", "/proc/fs", "/proc/irq", "/proc/sys", "/proc/sysrq-trigger")
_MASKED = (
    *("/proc/acpi", "/proc/asound", "/proc/interrupts", "/proc/kcore", "/proc/keys", "/proc/latency_stats"),
    *("/proc/sched_debug", "/proc/scsi", "/proc/timer_list", "/proc/timer_stats", "/sys/firmware"),
    *("/sys/devices/virtual/powercap", "/sys/devices/system/cpu/cpu[0-9]*/thermal_throttle"),
)
# Docker's, so that any user of the sandbox may listen on port 80 and ping.
_NETWORK_SETTINGS = {"ip_unprivileged_port_start": b"0", "ping_group_range": b"0 65535"}


def overlay_of(layers: int) -> str:
    """The options of a read-only overlay, with paths from the folder of the layers."""
    return f"userxattr,lowerdir={':'.join(map(str, range(layers)))}"


def create(path: str) -> None:
    os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o644))


class Mounts:
    def __init__(self, confinement: Confinement) -> None:
        self._cgroups = confinement["cgroups"]
        self._read_only = [path for path in _READ_ONLY if os.path.exists(path)]
        self._masked = {path: os.path.isdir(path) for pattern in _MASKED for path in glob.glob(pattern)}

    def enter(self, name: str, layers: int, copy_of: str | None, shm_bytes: int) -> None:
        """Call in new namespaces, made from those of a mounted image."""
        folder = f"/dev/{SCRATCH}/{name}"
        for made in (folder, f"{folder}/work"):
            os.mkdir(made)
        if copy_of is None:
            os.mkdir(f"{folder}/upper")
        else:
            _copy(f"/dev/{SCRATCH}/{copy_of}/upper", f"{folder}/upper")
        os.chdir(f"/dev/{LAYERS}")
        # Without `volatile`, each unmount would flush the whole disk.
        writable = f"volatile,upperdir={folder}/upper,workdir={folder}/work"
        linux.mount("overlay", _ROOT, 0, f"{overlay_of(layers)},{writable}")
        # A mount of its own: in a shared one, one episode's file lease would stall the others.
        linux.mount("overlay", _ROOT + PRISTINE, READ_ONLY, overlay_of(layers))
        self._mount_devices(shm_bytes)
        self._mount_kernel_views()
        linux.make_root(_ROOT)

    def _mount_devices(self, shm_bytes: int) -> None:
        """No other device can be had: in a user namespace, `mknod` makes none."""
        dev = f"{_ROOT}/dev"
        linux.mount("tmpfs", dev, NO_SETUID, "mode=755,size=65536k")
        for name in DEVICES:
            create(f"{dev}/{name}")
            linux.bind(f"/dev/{name}", f"{dev}/{name}")
        for name, target in _LINKS.items():
            os.symlink(target, f"{dev}/{name}")
        for name, kind, flags, options in (
            ("pts", "devpts", NO_SETUID | NO_EXEC, "newinstance,gid=5,mode=620,ptmxmode=666"),
            ("mqueue", "mqueue", INERT, ""),
            ("shm", "tmpfs", INERT, f"mode=1777,size={shm_bytes}"),
        ):
            os.mkdir(f"{dev}/{name}")
            linux.mount(kind, f"{dev}/{name}", flags, options)

    def _mount_kernel_views(self) -> None:
        linux.mount("proc", f"{_ROOT}/proc", INERT)
        for name, value in _NETWORK_SETTINGS.items():
            setting = os.open(f"{_ROOT}/proc/sys/net/ipv4/{name}", os.O_WRONLY)
            os.write(setting, value)
            os.close(setting)
        linux.mount("sysfs", f"{_ROOT}/sys", INERT | READ_ONLY)
        self._mount_cgroups(f"{_ROOT}/sys/fs/cgroup")
        for path in self._read_only:
            linux.bind(_ROOT + path, _ROOT + path)
            linux.restrict(_ROOT + path, READ_ONLY)
        for path, is_folder in self._masked.items():
            if is_folder:
                linux.mount("tmpfs", _ROOT + path, READ_ONLY)
            else:
                linux.bind("/dev/null", _ROOT + path)

    def _mount_cgroups(self, folder: str) -> None:
        """Each shows the sandbox's own cgroup as its root."""
        if self._cgroups == [""]:
            linux.mount("cgroup2", folder, INERT | READ_ONLY)
            return
        linux.mount("tmpfs", folder, INERT, "mode=755")
        for controllers in self._cgroups:
            os.mkdir(f"{folder}/{controllers}")
            linux.mount("cgroup", f"{folder}/{controllers}", INERT | READ_ONLY, controllers)
        linux.restrict(folder, READ_ONLY)


def _copy(source: str, target: str) -> None:
    """With deletions, which an overlay keeps as device files and attributes."""
    words = ["cp", "--archive", "--preserve=xattr", "--reflink=auto", source, target]
    if os.waitpid(os.posix_spawn("/bin/cp", words, {}), 0)[1]:
        raise OSError("the episode's files could not be copied")
