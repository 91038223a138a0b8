"""Starting a template. It runs the image's own code with power over namespaces, so it is confined too.

It sees the images that it is handed, read-only, and the folders of its own episodes.
"""

import contextlib
import fcntl
import os
import resource
import signal
import socket
from typing import Any, NoReturn

from tmax15k_env.guest.protocol import PRISTINE, hosts_file
from tmax15k_env.guest.template import linux
from tmax15k_env.guest.template.forks import CONTROL
from tmax15k_env.guest.template.linux import INERT, NO_SETUID, READ_ONLY
from tmax15k_env.guest.template.mounts import DEVICES, LAYERS, NEW_ROOT, SCRATCH, create, overlay_of
from tmax15k_env.sandbox.native.keeper import users

_NAMESPACES = linux.NEW_MOUNTS | linux.NEW_PIDS | linux.NEW_NETWORK | linux.NEW_IPC | linux.NEW_HOSTNAME
_STACK_BYTES = 8 << 20


def run_template(job: dict[str, Any], stream: int, control: int) -> int:
    """Returns once the template has ended, which SIGTERM brings about. Paths are from the store."""
    folder = job["folder"]
    os.mkdir(folder)
    _write_top_layer(f"{folder}/top", job["hostname"])
    for name in ("dev", "root"):
        os.mkdir(f"{folder}/{name}")
    _gather(folder, job["layers"])
    users.enter_inner_namespace()
    linux.unshare(_NAMESPACES)
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    if (pid := os.fork()) == 0:
        _enter_image(folder, job["layers"])
        _execute(job, stream, control)
    signal.signal(signal.SIGTERM, lambda *_: os.kill(pid, signal.SIGKILL))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    os.close(stream)
    os.close(control)
    return int(os.waitpid(pid, 0)[1] != 0)


def mount_image(job: dict[str, Any], template: int, reply: int) -> int:
    """Sends a mount namespace that holds an image as the template's own holds its first. Forks start there.

    `template` is the pid of its `run_template`.
    """
    _gather(job["folder"], job["layers"])
    os.makedirs(job["episodes"], exist_ok=True)
    linux.bind(job["episodes"], f"{job['folder']}/dev/{SCRATCH}")
    linux.enter(os.open(f"/proc/{template}/ns/user", os.O_RDONLY))
    linux.enter(os.open(f"/proc/{template}/ns/net", os.O_RDONLY))
    linux.unshare(linux.NEW_MOUNTS | linux.NEW_PIDS)
    mounts = os.open("/proc/self/ns/mnt", os.O_RDONLY)
    # Only a process of the new namespace can mount a /proc that shows no other.
    if (pid := os.fork()) == 0:
        _enter_image(job["folder"], job["layers"])
        socket.send_fds(socket.socket(fileno=reply), [b"."], [mounts])
        return 0
    return int(os.waitpid(pid, 0)[1] != 0)


def _write_top_layer(top: str, hostname: str) -> None:
    """What Docker adds to an image."""
    for name in ("", PRISTINE, "/dev", "/etc", "/proc", "/sys"):
        os.mkdir(top + name)
    texts = {"etc/hosts": hosts_file(hostname), "etc/hostname": f"{hostname}\n", "etc/resolv.conf": ""}
    for name, text in (texts | {".dockerenv": ""}).items():
        with open(f"{top}/{name}", "w") as file:
            file.write(text)
    os.symlink("/proc/mounts", f"{top}/etc/mtab")


def _gather(folder: str, layers: list[str]) -> None:
    dev = f"{folder}/dev"
    linux.unshare(linux.NEW_MOUNTS)
    linux.keep_mounts_private()
    linux.mount("tmpfs", dev, NO_SETUID, "mode=755,size=1m")
    for name in DEVICES:
        create(f"{dev}/{name}")
        linux.bind(f"/dev/{name}", f"{dev}/{name}")
        linux.restrict(f"{dev}/{name}", NO_SETUID)
    for name in (SCRATCH, NEW_ROOT):
        os.mkdir(f"{dev}/{name}")
    for number, layer in enumerate([f"{folder}/top", *layers]):
        os.makedirs(place := f"{dev}/{LAYERS}/{number}")
        linux.bind(layer, place)
        linux.restrict(place, READ_ONLY)


def _enter_image(folder: str, layers: list[str]) -> None:
    os.chdir(f"{folder}/dev/{LAYERS}")
    for target in ("../../root", f"../../root{PRISTINE}"):
        linux.mount("overlay", target, READ_ONLY, overlay_of(len(layers) + 1))
    os.chdir("../..")
    linux.bind("dev", "root/dev", with_mounts_below=True)
    linux.mount("proc", "root/proc", INERT)
    linux.mount("sysfs", "root/sys", INERT | READ_ONLY)
    linux.make_root("root")


def _execute(job: dict[str, Any], stream: int, control: int) -> NoReturn:
    """With nothing that the user's shell, `nohup` or a batch job has set."""
    stream, control = (fcntl.fcntl(each, fcntl.F_DUPFD_CLOEXEC, CONTROL + 1) for each in (stream, control))
    for source, target in ((stream, 0), (stream, 1), (control, CONTROL)):
        os.dup2(source, target)
    for number in signal.valid_signals():
        with contextlib.suppress(OSError):
            signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    with contextlib.suppress(ValueError):
        resource.setrlimit(
            resource.RLIMIT_STACK, (_STACK_BYTES, resource.getrlimit(resource.RLIMIT_STACK)[1])
        )
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
    linux.filter_calls(bytes.fromhex(job["filter"]))
    os.execvpe(job["command"][0], job["command"], job["variables"])
