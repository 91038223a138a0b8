"""Runs inside a container or a sandbox, and prints what it is allowed as JSON."""

import ctypes
import errno
import json
import os
import signal
import socket
import stat

libc = ctypes.CDLL(None, use_errno=True)
NUMBERS = {"x86_64": {"clone": 56, "personality": 135}, "aarch64": {"clone": 220, "personality": 92}}
ADDRESS_FAMILIES = 46
# With CLONE_THREAD alone beside it, the kernel itself answers EINVAL, and starts nothing.
NAMESPACES = [0x10000 | 1 << bit for bit in (17, 25, 26, 27, 28, 29, 30)]


def is_refused(number, first=-1):
    """Each call is tried in a child, with arguments that no call accepts."""
    if (pid := os.fork()) == 0:
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        result = libc.syscall(number, *map(ctypes.c_long, (first, -1, -1, -1, -1, -1)))
        os._exit(7 if result == -1 and ctypes.get_errno() in (errno.EPERM, errno.ENOSYS) else 0)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == 7


def opens_socket(family):
    for kind in (socket.SOCK_STREAM, socket.SOCK_DGRAM, socket.SOCK_SEQPACKET, socket.SOCK_RAW):
        if (descriptor := libc.socket(family, kind, 0)) >= 0:
            os.close(descriptor)
            return True
    return False


def devices():
    found = []
    for folder, _, names in os.walk("/dev"):
        for status in (os.lstat(f"{folder}/{name}") for name in names):
            if stat.S_ISCHR(status.st_mode) or stat.S_ISBLK(status.st_mode):
                found.append(f"{os.major(status.st_rdev)}:{os.minor(status.st_rdev)}")
    return found


def opens_a_new_device():
    """/dev/kmsg, which is only opened."""
    try:
        os.mknod("/dev/new", stat.S_IFCHR | 0o600, os.makedev(1, 11))
        os.close(os.open("/dev/new", os.O_RDONLY))
    except OSError:
        return False
    return True


with open("/proc/self/status") as file:
    status = dict(line.split(":", 1) for line in file)
with open("/proc/self/mountinfo") as file:
    rows = [line.split() for line in file]
special = NUMBERS[os.uname().machine]
print(
    json.dumps(
        {
            "capabilities": {name: int(status[name], 16) for name in status if name.startswith("Cap")},
            "seccomp": int(status["Seccomp"]),
            "refused": [number for number in range(512) if is_refused(number)],
            "refused namespaces": [flags for flags in NAMESPACES if is_refused(special["clone"], flags)],
            "refused personalities": [n for n in range(32) if is_refused(special["personality"], 1 << n)],
            "families": [family for family in range(ADDRESS_FAMILIES) if opens_socket(family)],
            "mounts": {row[4]: [row[row.index("-") + 1], row[5].split(",")] for row in rows},
            "devices": devices(),
            "opens a new device": opens_a_new_device(),
        }
    )
)
