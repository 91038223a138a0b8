"""The keeper's loop: a child for each job. Run in the store, with a socket to the host as standard input."""

import contextlib
import json
import os
import resource
import select
import signal
import socket
import sys
import warnings  # noqa: F401 (`os.execvpe` imports it late)
from typing import Any, NoReturn

from tmax15k_env.sandbox.native.keeper import users
from tmax15k_env.sandbox.native.keeper.confining import mount_image, run_template
from tmax15k_env.sandbox.native.keeper.removing import remove_if_small
from tmax15k_env.sandbox.native.keeper.unpacking import unpack

_MESSAGE_BYTES = 1 << 18
_ERROR_BYTES = 2000
_REMOVE = ("rm", "-rf", "--one-file-system", "--")


class Keeper:
    def __init__(self) -> None:
        self._host = socket.socket(fileno=os.dup(0))
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._jobs: dict[int, tuple[str, int]] = {}
        """By pid: the job's name, and the pipe that has its errors."""
        self._woken, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)

    def serve(self) -> None:
        """Until the host has gone."""
        with contextlib.suppress(ConnectionError):
            while True:
                ready = select.select([self._host.fileno(), self._woken], [], [])[0]
                if self._woken in ready:
                    self._reap()
                if self._host.fileno() in ready and not self._take_request():
                    return

    def stop_all(self) -> None:
        for pid in self._jobs:
            os.kill(pid, signal.SIGTERM)
        for pid in self._jobs:
            os.waitpid(pid, 0)

    def _take_request(self) -> bool:
        message, descriptors, _, _ = socket.recv_fds(self._host, _MESSAGE_BYTES, 2)
        if not message:
            return False
        job = json.loads(message)
        try:
            if job["do"] == "stop":
                if pid := self._pid_of(job["name"]):
                    os.kill(pid, signal.SIGTERM)
            elif job["do"] == "remove" and all(map(remove_if_small, job["folders"])):
                self._tell(job["name"], 0, "")
            else:
                self._start(job, descriptors)
        except OSError as error:
            self._tell(job["name"], 1, str(error))
        for descriptor in descriptors:
            os.close(descriptor)
        return True

    def _pid_of(self, job: str) -> int:
        """0 once it has ended."""
        return next((pid for pid, (name, _) in self._jobs.items() if name == job), 0)

    def _start(self, job: dict[str, Any], descriptors: list[int]) -> None:
        errors, theirs = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        try:
            if job["do"] == "remove":
                to_pipe = [(os.POSIX_SPAWN_DUP2, theirs, 2)]
                pid = os.posix_spawnp("rm", [*_REMOVE, *job["folders"]], os.environ, file_actions=to_pipe)
            elif (pid := os.fork()) == 0:
                os.dup2(theirs, 2)
                self._work(job, descriptors)
        except OSError:
            os.close(errors)
            raise
        finally:
            os.close(theirs)
        self._jobs[pid] = (job["name"], errors)

    def _work(self, job: dict[str, Any], descriptors: list[int]) -> NoReturn:
        try:
            signal.set_wakeup_fd(-1)
            self._host.close()
            for _, errors in self._jobs.values():
                os.close(errors)
            # Those that came over the socket would outlast an exec.
            for descriptor in descriptors:
                os.set_inheritable(descriptor, False)
            if job["do"] == "template":
                os._exit(run_template(job, *descriptors))
            if job["do"] == "mount":
                os._exit(mount_image(job, self._pid_of(job["template"]), *descriptors))
            unpack(descriptors[0], job["folder"], job["offset"], job["size"], job["sha256"])
            os._exit(0)
        except BaseException as error:
            os.write(2, str(error).encode(errors="replace"))
        finally:
            os._exit(1)

    def _reap(self) -> None:
        os.read(self._woken, 65536)
        while self._jobs and (reaped := os.waitpid(-1, os.WNOHANG))[0]:
            name, errors = self._jobs.pop(reaped[0])
            with open(errors, "rb", buffering=0) as pipe:
                words = (pipe.read(1 << 16) or b"")[-_ERROR_BYTES:].decode(errors="replace").strip()
            self._tell(name, os.waitstatus_to_exitcode(reaped[1]), words)

    def _tell(self, name: str, code: int, error: str) -> None:
        self._host.send(json.dumps({"name": name, "code": code, "error": error}).encode())


def main(own_folder: str) -> None:
    os.umask(0o022)
    # All sandboxes count against this, and each has a limit of its own.
    most = resource.getrlimit(resource.RLIMIT_NPROC)[1]
    resource.setrlimit(resource.RLIMIT_NPROC, (most, most))
    try:
        users.enter_own_namespace()
    except OSError as error:
        sys.exit(str(error))
    keeper = Keeper()
    try:
        keeper.serve()
    finally:
        keeper.stop_all()
        # Also when the host was killed.
        os.execvp("rm", [*_REMOVE, own_folder])


if __name__ == "__main__":
    main(sys.argv[1])
