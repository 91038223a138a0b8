"""The system calls that make a sandbox, which Python 3.10 has no functions for."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Collection

from ..kernel import check, libc, prctl, set_capabilities

NEW_MOUNTS, NEW_CGROUP, NEW_HOSTNAME, NEW_IPC = 0x20000, 0x2000000, 0x4000000, 0x8000000
NEW_USERS, NEW_PIDS, NEW_NETWORK = 0x10000000, 0x20000000, 0x40000000

READ_ONLY, NO_SETUID, NO_DEVICES, NO_EXEC = 1, 2, 4, 8
INERT = NO_SETUID | NO_DEVICES | NO_EXEC
_REMOUNT, _BIND, _RECURSIVE, _PRIVATE = 32, 4096, 16384, 1 << 18
_DETACH = 2

_PR_SET_SECCOMP, _FILTER_MODE = 22, 2
_PR_CAPBSET_DROP = 24
_INSTRUCTION_BYTES = 8


class _Filter(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


_mount = libc.mount
_mount.argtypes = (ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_ulong, ctypes.c_char_p)


def unshare(flags: int) -> None:
    check(libc.unshare(flags), "unshare")


def enter(namespace: int) -> None:
    check(libc.setns(namespace, 0), "setns")


def mount(kind: str, target: str, flags: int = 0, options: str = "", source: str = "") -> None:
    if _mount(os.fsencode(source or kind), target.encode(), kind.encode(), flags, options.encode() or None):
        check(-1, f"mounting {kind or source} on {target}")


def bind(source: str, target: str, with_mounts_below: bool = False) -> None:
    mount("", target, _BIND | _RECURSIVE * with_mounts_below, source=source)


def restrict(target: str, flags: int) -> None:
    # A user namespace may not lift what the mount has already.
    mount("", target, _BIND | _REMOUNT | flags | os.statvfs(target).f_flag & INERT)


def keep_mounts_private() -> None:
    mount("", "/", _RECURSIVE | _PRIVATE)


def make_root(folder: str) -> None:
    """Nothing outside the folder can be reached afterwards."""
    os.chdir(folder)
    check(libc.pivot_root(b".", b"."), "pivot_root")
    check(libc.umount2(b".", _DETACH), "umount")
    os.chdir("/")


def bound_capabilities(kept: Collection[int]) -> None:
    """No program that is started from now on can have another."""
    with open("/proc/sys/kernel/cap_last_cap") as last:
        for number in set(range(int(last.read()) + 1)) - set(kept):
            prctl(_PR_CAPBSET_DROP, ctypes.c_ulong(number))


def keep_capabilities(kept: Collection[int]) -> None:
    set_capabilities(sum(1 << number for number in kept))


def filter_calls(program: bytes) -> None:
    """It takes CAP_SYS_ADMIN, which spares `no_new_privs`, so that `sudo` works as on Docker."""
    whole = _Filter(len(program) // _INSTRUCTION_BYTES, program)
    prctl(_PR_SET_SECCOMP, ctypes.c_ulong(_FILTER_MODE), ctypes.byref(whole))
