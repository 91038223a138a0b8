"""The template's loop. It is PID 1 of a namespace that holds its episodes, so they end when it does."""

from __future__ import annotations

import contextlib
import fcntl
import importlib
import json
import os
import select
import signal
import socket
import struct
import sys
from typing import Any

from ..pristine import original
from ..protocol import Confinement
from ..supervisor.host import Host
from . import linux
from .mounts import Mounts

CONTROL = 3
"""The descriptor on which the host asks for sandboxes, and hears of their ends."""

_NAMESPACES = linux.NEW_MOUNTS | linux.NEW_NETWORK | linux.NEW_IPC | linux.NEW_HOSTNAME | linux.NEW_CGROUP
_SET_INTERFACE_FLAGS = 0x8914
_LOOPBACK_UP = struct.pack("16sH22x", b"lo", 0x41)
_MESSAGE_BYTES, _MESSAGE_DESCRIPTORS = 4096, 8


class Forks:
    def __init__(self, confinement: Confinement, host: Host) -> None:
        self._confinement = confinement
        self._filter = bytes.fromhex(confinement["filter"])
        self._host = host
        self._mounts = Mounts(confinement)
        self._control = socket.socket(fileno=CONTROL)
        self._control.set_inheritable(False)
        self._own_pids = os.open("/proc/self/ns/pid", os.O_RDONLY)
        self._woken, self._wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self._names: dict[int, str] = {}
        linux.bound_capabilities(confinement["capabilities"])
        # A fork may have another image.
        importlib.invalidate_caches()
        original.cache_clear()

    def serve(self) -> None:
        """Returns only in a fork, which then is PID 1 of a new sandbox, with its own stream to the host."""
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        while True:
            ready = select.select([CONTROL, self._woken], [], [])[0]
            if self._woken in ready:
                self._reap()
            if CONTROL not in ready:
                continue
            message, descriptors, _, _ = socket.recv_fds(self._control, _MESSAGE_BYTES, _MESSAGE_DESCRIPTORS)
            if not message:
                os._exit(0)
            request = json.loads(message)
            if request["do"] == "stop":
                for pid in [pid for pid, name in self._names.items() if name == request["name"]]:
                    os.kill(pid, signal.SIGKILL)
            elif self._fork(request["name"]):
                self._become_sandbox(request, *descriptors)
                return
            for descriptor in descriptors:
                os.close(descriptor)

    def _fork(self, name: str) -> bool:
        """Whether this is the child."""
        try:
            linux.unshare(linux.NEW_PIDS)
            if (pid := os.fork()) == 0:
                return True
            self._names[pid] = name
        except OSError as error:
            self._tell({"name": name, "code": 1, "error": str(error)})
        linux.enter(self._own_pids)
        return False

    def _reap(self) -> None:
        os.read(self._woken, 65536)
        with contextlib.suppress(ChildProcessError):
            while (reaped := os.waitpid(-1, os.WNOHANG))[0]:
                if name := self._names.pop(reaped[0], None):
                    self._tell({"name": name, "code": os.waitstatus_to_exitcode(reaped[1]), "error": ""})

    def _tell(self, ending: dict[str, Any]) -> None:
        self._control.send(json.dumps(ending).encode())

    def _become_sandbox(self, request: dict[str, Any], stream: int, image: int, *cgroups: int) -> None:
        self._host.move_to(stream)
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for members in cgroups:
            os.write(members, b"0")
        linux.enter(image)
        for descriptor in (image, *cgroups, self._control.detach(), self._own_pids, self._woken, self._wake):
            os.close(descriptor)
        os.setsid()
        linux.unshare(_NAMESPACES)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as any_socket:
            fcntl.ioctl(any_socket, _SET_INTERFACE_FLAGS, _LOOPBACK_UP)
        socket.sethostname(self._confinement["hostname"])
        self._mounts.enter(request["name"], request["layers"], request["copy_of"], request["shm_bytes"])
        # A fork's parent may have removed it.
        with contextlib.suppress(OSError):
            if not request["copy_of"]:
                os.makedirs(request["folder"], exist_ok=True)
            os.chdir(request["folder"])
        linux.filter_calls(self._filter)
        linux.keep_capabilities(self._confinement["capabilities"])
        # `random` seeds itself anew at a fork. NumPy does not.
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed()
