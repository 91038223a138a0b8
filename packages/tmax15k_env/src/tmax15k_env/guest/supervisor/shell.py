"""The agent's persistent bash.

Bash reads a fixed script from a socket and answers on it with the exit code, so output is never searched
for a marker. Commands write to a FIFO. One that a background job keeps is drained, and the next gets another.
"""

from __future__ import annotations

import contextlib
import errno
import os
import shlex
import signal
import socket
import stat

from .. import processes
from ..protocol import CommandResult
from .loop import Loop
from .output import Output

# On /dev's tmpfs, so that clearing /tmp or filling the disk does not break the shell.
_FOLDER = "/dev/.shell"
_COMMAND, _OUTPUT, _STATE = (f"{_FOLDER}/{name}" for name in ("command", "output", "state"))
_PIPE_BYTES = 1 << 20
_TIMED_OUT = 124

_SAVED_AT_EXIT = b"# at exit\n"
_RESTART_SECONDS = 5

_WHOLE_STATE = f"{_FOLDER}/whole"
_WHOLE = b"# whole\n"
_STATE_BYTES = 32 << 20
# `extglob` must be on before a function that uses it is read, and aliases must come after the functions.
_DUMP = f"""{{
    builtin printf 'builtin cd -- %q\\n' "$PWD"
    for (( __n = ${{#DIRSTACK[@]}} - 1; __n > 0; __n-- )); do
        builtin printf 'builtin pushd -n -- %q\\n' "${{DIRSTACK[__n]}}"
    done
    for __n in c d f l m n s t u v; do
        builtin printf 'builtin ulimit -S%s ' $__n; builtin ulimit -S$__n
        builtin printf 'builtin ulimit -H%s ' $__n; builtin ulimit -H$__n
    done
    builtin unset __n
    builtin echo 'builtin unset OLDPWD PATH; builtin shopt -s extglob'
    builtin declare -p; builtin declare -f; builtin umask -p
    builtin alias -p; builtin shopt -p; builtin trap -p; builtin set +o
    [[ $PWD -ef . ]] && builtin echo '{_WHOLE.decode().strip()}'
}} >|{_WHOLE_STATE}"""

# A shell that can open no more files, as after `ulimit -n 3`, could run nothing, and so ends.
_PRELUDE = f"""
__save() {{
    {{ builtin shopt -p extglob || builtin :
      builtin declare -p; builtin declare -f; builtin umask -p
      builtin printf 'builtin cd %q || ! builtin cd -P .\\n# %s\\n' "${{PWD-/}}" "${{1-}}"
    }} >|{_STATE}
}} 2>&-
__done() {{
    builtin set +e; builtin unset __command; builtin read -r _
    builtin : </ 1</ 2</ || builtin exit "$1"
    builtin echo "$1"; __save
}}
trap '__save "at exit"' EXIT
"""
# `__done` swallows the last line. After `set -n` it cannot, and the syntax error ends a shell that would
# otherwise never answer.
_STEP = f"""IFS= builtin read -rd '' __command <{_COMMAND}; \
builtin eval -- "$__command" </dev/null >|{_OUTPUT} 2>&1
__done $?
)
"""


class Shell:
    def __init__(
        self, loop: Loop, environment: dict[str, str], folder: str, null: int, state: bytes | None
    ) -> None:
        """`state` is what another shell's `state()` gave."""
        self._loop = loop
        self._environment = environment
        self._folder = folder
        self._null = null
        self._pid = 0
        self._control = -1
        self._answer = b""
        self._fifo_is_free = False
        self._start(state)

    @property
    def pid(self) -> int:
        return self._pid

    def state(self) -> bytes | None:
        """A script that brings a new shell to this one's state. None if there can be no such script."""
        if self.run(_DUMP.encode(), _RESTART_SECONDS, 100)["exit_code"]:
            return None
        try:
            with open(os.open(_WHOLE_STATE, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW), "rb") as file:
                script = file.read(_STATE_BYTES)
        except OSError:
            return None
        return script if script and script.endswith(_WHOLE) else None

    def run(self, command: bytes, seconds: float, keep: int) -> CommandResult:
        output, notes = Output(keep), list[str]()
        try:
            if self._has_ended():
                notes.append(f"The shell had ended, and was {self._restart('as they last were')}.")
            exit_code = self._execute(command, seconds, output, notes)
        except OSError as error:
            notes.append(f"The shell could not run the command: {error}")
            exit_code = 126
        output.add(b"", final=True)
        return CommandResult(
            head=output.head, elided=output.elided, tail=output.tail, exit_code=exit_code, notes=notes
        )

    def _has_ended(self) -> bool:
        return self._loop.exit_code(self._pid) is not None

    def _restart(self, age_of_variables: str) -> str:
        """Says what was restored. `exec`, a kill or a trap of the agent's keeps a shell from saving as
        it ends.
        """
        try:
            with open(os.open(_STATE, os.O_RDONLY | os.O_NONBLOCK), "rb") as state:
                state.seek(-len(_SAVED_AT_EXIT), os.SEEK_END)
                is_current = state.read() == _SAVED_AT_EXIT
        except OSError:
            is_current, age_of_variables = False, "as they first were"
        self._start()
        self._answer = b""
        self._loop.run_until(lambda: self._exit_code() is not None, _RESTART_SECONDS)
        if is_current and self._exit_code() == 0:
            return "restarted in the same folder and environment"
        where = ""
        with contextlib.suppress(OSError):
            where = f" in {os.readlink(f'/proc/{self._pid}/cwd')}"
        return f"restarted{where}, with its variables {'unchanged' if is_current else age_of_variables}"

    def _start(self, state: bytes | None = None) -> None:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            is_restart = bool(self._pid)
            resume = is_restart and os.path.isfile(_STATE) and os.path.getsize(_STATE) > 0
            environment = {} if resume or state else self._environment
            self._pid = processes.start_bash(
                ["-s"], environment, theirs.fileno(), theirs.fileno(), self._null
            )
            self._loop.follow(self._pid)
            restore = f"builtin source {_STATE}" if resume else ""
            # The saved state ends with a `cd`, so the answer is 0 if the folder is the same.
            answer = '; builtin echo "$?"' if resume else "builtin echo 1" if is_restart else ""
            script = f"cd {shlex.quote(self._folder)}\n{restore}{answer}\n{_PRELUDE}"
            if state:
                os.makedirs(_FOLDER, exist_ok=True)
                with open(_WHOLE_STATE, "wb") as file:
                    file.write(state)
                script += f"builtin source {_WHOLE_STATE} >/dev/null\n"
            ours.sendall((script + ("__save\n" if is_restart or state else "")).encode())
            ours.setblocking(False)
            if self._control >= 0:
                self._loop.close(self._control)
            self._control = ours.detach()
        self._loop.watch(self._control, self._read_answer)

    def _read_answer(self) -> None:
        try:
            data = os.read(self._control, 4096)
        except OSError:
            data = b""
        self._answer = (self._answer + data)[-4096:]
        if not data:
            self._loop.close(self._control)
            self._control = -1

    def _execute(self, command: bytes, seconds: float, output: Output, notes: list[str]) -> int:
        capture = _Capture(self._loop, _stage(command, self._fifo_is_free), output)
        self._answer = b""
        began = processes.Moment.now()
        with contextlib.suppress(OSError):
            os.write(self._control, _STEP.encode())
        in_time = self._loop.run_until(lambda: self._exit_code() is not None, seconds)
        if not in_time:
            self._interrupt(began)
            notes.append(f"The command was stopped at the limit of {seconds:g} seconds.")
        self._fifo_is_free = capture.finish()
        exit_code = self._exit_code()
        if self._has_ended():
            try:
                notes.append(f"The shell was {self._restart('as they were before this command')}.")
            except OSError as error:
                notes.append(f"The shell ended and could not be restarted: {error}")
        return exit_code if in_time and exit_code is not None else _TIMED_OUT

    def _exit_code(self) -> int | None:
        # The agent's DEBUG trap may print on the socket too, so only a line that is a number counts.
        codes = [line for line in self._answer.split(b"\n")[:-1] if line.isdigit() and len(line) < 4]
        return int(codes[-1]) if codes else self._loop.exit_code(self._pid)

    def _interrupt(self, began: processes.Moment) -> None:
        """End the shell and what this command started. Earlier background jobs live on."""
        processes.send(self._pid, signal.SIGSTOP)
        doomed = processes.started_since(self._pid, began)
        # TERM lets bash save its state.
        processes.send(self._pid, signal.SIGTERM)
        for pid in doomed:
            processes.send(pid, signal.SIGKILL)
        processes.send(self._pid, signal.SIGCONT)
        if not self._loop.run_until(self._has_ended, 1):
            for pid in (*processes.started_since(self._pid, began), self._pid):
                processes.send(pid, signal.SIGKILL)
            self._loop.run_until(self._has_ended, 5)


def _stage(command: bytes, may_reuse: bool) -> int:
    """Write the command where bash will read it, and open a FIFO for its output."""
    if not os.access("/dev/null", os.F_OK):
        os.mknod("/dev/null", stat.S_IFCHR | 0o666, os.makedev(1, 3))
    if may_reuse:
        with contextlib.suppress(OSError):
            return _open_files(command)
    os.makedirs(_FOLDER, exist_ok=True)
    for path in (_COMMAND, _OUTPUT):
        with contextlib.suppress(FileNotFoundError):
            os.unlink(path)
    os.mkfifo(_OUTPUT)
    # A program that has changed user may still reopen /dev/stdout.
    os.chmod(_OUTPUT, 0o666)
    return _open_files(command)


def _open_files(command: bytes) -> int:
    flags = os.O_NONBLOCK | os.O_NOFOLLOW
    file = os.open(_COMMAND, os.O_WRONLY | os.O_CREAT | flags, 0o644)
    try:
        if os.pwrite(file, command + b"\0", 0) <= len(command):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    finally:
        os.close(file)
    descriptor = os.open(_OUTPUT, os.O_RDONLY | flags)
    if not stat.S_ISFIFO(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(f"{_OUTPUT} is no FIFO")
    return descriptor


class _Capture:
    """Reads a FIFO into an `Output` until `finish`, and from then on into nothing."""

    def __init__(self, loop: Loop, descriptor: int, output: Output) -> None:
        self._loop = loop
        self._descriptor = descriptor
        self._output: Output | None = output
        loop.watch(descriptor, self._read)

    def _read(self) -> None:
        with contextlib.suppress(BlockingIOError):
            data = os.read(self._descriptor, _PIPE_BYTES)
            if not data:
                self._loop.close(self._descriptor)
                self._descriptor = -1
            elif self._output is not None:
                self._output.add(data)

    def finish(self) -> bool:
        """Whether every writer has gone."""
        # One read empties a pipe, and a second sees its end. More would chase a chatty background job.
        for _ in range(2):
            if self._descriptor >= 0:
                self._read()
        self._output = None
        return self._descriptor < 0
