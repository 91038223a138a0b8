"""What a copy of the files and of the shell's state would leave out."""

from __future__ import annotations

import contextlib
import os

from .. import processes

_IN_MEMORY = ("/dev/shm", "/dev/mqueue")


def refusal(shell: int) -> str:
    """Why a fork would not be faithful; "" if it would."""
    running = set()
    for thread, state in processes.threads():
        if state != b"Z" and not thread.startswith(f"/proc/{shell}/"):
            with contextlib.suppress(OSError):
                running.add(processes.read(f"{thread}/comm").decode(errors="replace").strip())
    if running:
        return f"background processes are running ({', '.join(sorted(running)[:5])})"
    with contextlib.suppress(OSError):
        for name in os.listdir(f"/proc/{shell}/fd"):
            # Bash's own, which it sets aside for a moment, close on exec.
            with contextlib.suppress(OSError):
                flags = processes.read(f"/proc/{shell}/fdinfo/{name}").partition(b"flags:")[2].split()[0]
                if int(name) > 2 and not int(flags, 8) & os.O_CLOEXEC:
                    return f"the shell holds the file descriptor {name} open"
    for folder in _IN_MEMORY:
        with contextlib.suppress(OSError):
            if os.listdir(folder):
                return f"{folder} holds files"
    for kind in ("shm", "msg", "sem"):
        with contextlib.suppress(OSError):
            if processes.read(f"/proc/sysvipc/{kind}").count(b"\n") > 1:
                return "System V shared memory, queues or semaphores are in use"
    return ""
