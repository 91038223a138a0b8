"""The kernel's protections that a root agent cannot lift, none of which needs added privilege."""

from __future__ import annotations

import contextlib
import ctypes
import os
import resource
import signal
from collections.abc import Iterator

from .room import OPEN_FILES

libc = ctypes.CDLL(None, use_errno=True)

PR_SET_DUMPABLE = 4
_PR_SET_NAME = 15
_PR_CAPBSET_DROP = 24
_CAP_MKNOD = 27
_CAPABILITY_VERSION_3 = 0x20080522
_NOGROUP = 65534
_ZERO = ctypes.c_ulong(0)
_Header, _Sets = ctypes.c_uint32 * 2, ctypes.c_uint32 * 6


def check(result: int, what: str) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")


def prctl(option: int, value: object, second: object = _ZERO) -> None:
    check(libc.prctl(option, value, second, _ZERO, _ZERO), f"prctl({option})")


def shield() -> None:
    """Put this process, and its forks, beyond the reach of other root processes."""
    # No ptrace, and no /proc/PID/{mem,fd,environ}.
    prctl(PR_SET_DUMPABLE, ctypes.c_ulong(0))
    # prlimit works only on a process whose three gids are equal.
    os.setresgid(0, 0, _NOGROUP)
    # PID 1 receives no signal for which it has no handler.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # `pkill python` is aimed at something else.
    prctl(_PR_SET_NAME, b"init")
    # Old engines start with inheritable capabilities, which would outlast `demote`.
    header, sets = _Header(_CAPABILITY_VERSION_3, 0), _Sets()
    check(libc.capget(header, sets), "capget")
    set_capabilities(sets[1] | sets[4] << 32)


def set_capabilities(mask: int) -> None:
    """As effective and permitted, with none inheritable."""
    low, high = mask & 0xFFFFFFFF, mask >> 32
    check(libc.capset(_Header(_CAPABILITY_VERSION_3, 0), _Sets(low, low, 0, high, high, 0)), "capset")


def allow_many_files() -> None:
    """Docker 29 starts a container with 1,024 open files, where the tasks were written for a million."""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, OPEN_FILES), hard))


def demote() -> None:
    """Programs that this thread starts from now on hold one capability fewer than ours.

    That is what keeps them out of the memory and descriptors of an oracle or a comparison tool.
    """
    prctl(_PR_CAPBSET_DROP, ctypes.c_ulong(_CAP_MKNOD))


@contextlib.contextmanager
def first_to_be_killed() -> Iterator[None]:
    """When memory runs out, the kernel picks the programs that were started meanwhile before this one."""
    try:
        score = os.open("/proc/self/oom_score_adj", os.O_RDWR)
    except OSError:
        yield
        return
    try:
        own = os.read(score, 16)
        os.write(score, b"1000")
        yield
    finally:
        os.write(score, own)
        os.close(score)


def pin_name_service() -> None:
    """Stop libc from loading whichever library the agent's /etc/nsswitch.conf names."""
    configure = getattr(libc, "__nss_configure_lookup", None)
    if configure is not None:
        for database in (b"passwd", b"group", b"shadow", b"initgroups", b"services", b"protocols"):
            configure(database, b"files")
        configure(b"hosts", b"files dns")
