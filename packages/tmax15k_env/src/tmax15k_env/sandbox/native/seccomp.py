"""System call filters with the effect of Docker's default one, compiled by libseccomp.

A template loads the long filter once, and its episodes inherit it. Each adds a short one, which takes away
the calls that only making a sandbox needs.
"""

import ctypes
import errno
import functools
import os
import platform
from typing import NamedTuple

from tmax15k_env.sandbox.native.errors import Unavailable

# The calls of Linux 5.17. Later ones are unknown, which programs take for an older kernel.
_NUMBERS = range(450)
_REFUSED = """
    _sysctl acct add_key afs_syscall bdflush bpf break clock_settime clock_settime64 create_module
    delete_module fanotify_init finit_module fsconfig fsmount fsopen fspick ftime get_kernel_syms
    get_mempolicy getpmsg gtty idle init_module io_uring_enter io_uring_register io_uring_setup ioperm iopl
    kcmp kexec_file_load kexec_load keyctl lock lookup_dcookie mbind migrate_pages mount_setattr move_mount
    move_pages mpx name_to_handle_at nfsservctl nice oldfstat oldlstat oldolduname oldstat olduname
    open_by_handle_at open_tree perf_event_open pidfd_getfd pkey_alloc pkey_free pkey_mprotect process_madvise
    process_vm_readv process_vm_writev prof profil putpmsg query_module quotactl quotactl_fd readdir reboot
    request_key security set_mempolicy setdomainname settimeofday sgetmask sigaction signal sigpending
    sigsuspend ssetmask stime stty swapoff swapon sysfs syslog tuxcall ulimit umount uselib userfaultfd ustat
    vhangup vm86 vm86old vserver
""".split()  # noqa: SIM905
_FOR_TEMPLATES = ("mount", "umount2", "pivot_root", "unshare", "setns", "sethostname")
# Its flags are behind a pointer, where no filter can read them. libc falls back on `clone`.
_UNKNOWN = ("clone3",)
_NAMESPACE_FLAGS = (0x20000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x40000000)
_PERSONALITIES = (0, 8, 0x20000, 0x20008, 0xFFFFFFFF)
# The kernel's ciphers, the virtual machine's host and other rare families come from this number on.
_AF_ALG = 38

_ALLOW, _ERRNO = 0x7FFF0000, 0x50000
_LESS, _EQUAL, _MASKED = 2, 4, 7
_BAD_ARCHITECTURE = 2
_NATIVE = 0
_SECOND_ARCHITECTURE = {"x86_64": b"x86", "aarch64": b"arm"}


class Filters(NamedTuple):
    template: bytes
    episode: bytes


class _Comparison(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("first", ctypes.c_uint64),
        ("second", ctypes.c_uint64),
    )


class _Filter:
    def __init__(self, library: ctypes.CDLL, default: int) -> None:
        self._library = library
        self._context = ctypes.c_void_p(library.seccomp_init(ctypes.c_uint32(default)))
        library.seccomp_attr_set(self._context, _BAD_ARCHITECTURE, _ERRNO | errno.ENOSYS)
        self.architectures = [_NATIVE]
        if second := _SECOND_ARCHITECTURE.get(platform.machine()):
            self.architectures.append(library.seccomp_arch_resolve_name(second))
            library.seccomp_arch_add(self._context, self.architectures[1])

    def add(self, action: int, name: str, *first_argument: int) -> None:
        """`first_argument` is an operator and what it compares with."""
        number = self._library.seccomp_syscall_resolve_name(name.encode())
        only_if = ctypes.byref(_Comparison(0, *first_argument)) if first_argument else None
        count = int(bool(first_argument))
        if self._library.seccomp_rule_add_array(
            self._context, ctypes.c_uint32(action), number, count, only_if
        ):
            raise Unavailable(f"libseccomp refuses a rule for {name}; install version 2.5 or later")

    def compiled(self) -> bytes:
        with open(os.memfd_create("filter"), "rb") as file:
            if self._library.seccomp_export_bpf(self._context, file.fileno()):
                raise Unavailable("libseccomp could not compile the system call filter")
            self._library.seccomp_release(self._context)
            file.seek(0)
            return file.read()


@functools.cache
def filters() -> Filters:
    try:
        library = ctypes.CDLL("libseccomp.so.2")
    except OSError as error:
        raise Unavailable(
            f"libseccomp is not installed ({error}); Debian's package is libseccomp2"
        ) from error
    library.seccomp_init.restype = ctypes.c_void_p
    library.seccomp_syscall_resolve_num_arch.restype = ctypes.c_char_p
    refuse = _ERRNO | errno.EPERM

    template = _Filter(library, _ERRNO | errno.ENOSYS)
    found = (library.seccomp_syscall_resolve_num_arch(a, n) for a in template.architectures for n in _NUMBERS)
    for name in sorted({name.decode() for name in found if name} - {*_UNKNOWN, "personality", "socket"}):
        template.add(refuse if name in _REFUSED else _ALLOW, name)
    for personality in _PERSONALITIES:
        template.add(_ALLOW, "personality", _EQUAL, personality)
    template.add(_ALLOW, "socket", _LESS, _AF_ALG)

    episode = _Filter(library, _ALLOW)
    for name in _FOR_TEMPLATES:
        episode.add(refuse, name)
    for flag in _NAMESPACE_FLAGS:
        episode.add(refuse, "clone", _MASKED, flag, flag)
    return Filters(template.compiled(), episode.compiled())
