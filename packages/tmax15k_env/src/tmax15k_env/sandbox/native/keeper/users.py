"""User namespaces. No process of a sandbox, or of a template, is ever the machine's root."""

import ctypes
import os
import pwd
import shutil
import subprocess
from collections.abc import Callable

from tmax15k_env.guest.kernel import PR_SET_DUMPABLE, prctl
from tmax15k_env.guest.template import linux

IDS = 65536
# Root's sandboxes get ids from a range that neither `useradd` nor systemd hands out.
_ROOT_RANGE = 0x70000000


def enter_own_namespace() -> None:
    """Raises `OSError` with the remedy."""
    if os.geteuid() == 0:
        _enter(lambda pid: _write_maps(pid, f"0 {_ROOT_RANGE} {IDS}"))
    else:
        commands = [_mapping("uid", os.geteuid()), _mapping("gid", os.getegid())]

        def run_commands(pid: int) -> None:
            for program, *ranges in commands:
                subprocess.run([program, str(pid), *ranges], check=True)

        _enter(run_commands)
    os.setgroups([0])
    os.setresgid(0, 0, 0)
    os.setresuid(0, 0, 0)
    # A change of user clears this, and would keep us from writing our children's maps.
    prctl(PR_SET_DUMPABLE, ctypes.c_ulong(1))


def enter_inner_namespace() -> None:
    """With the same ids. The mounts that were made before can no longer be undone or made writable."""
    with open("/proc/self/uid_map") as outer:
        ranges = [line.split() for line in outer]
    _enter(lambda pid: _write_maps(pid, "\n".join(f"{first} {first} {count}" for first, _, count in ranges)))


def _mapping(kind: str, own: int) -> list[str]:
    """Tasks have users of their own, and check who owns a file, so one id is not enough."""
    if (program := shutil.which(f"new{kind}map")) is None:
        raise OSError(f"new{kind}map is not installed; Debian's package is uidmap")
    user = pwd.getpwuid(os.geteuid())
    if os.path.exists(path := f"/etc/sub{kind}"):
        with open(path) as granted:
            for name, first, count in (line.strip().split(":") for line in granted if line.count(":") == 2):
                if name in (user.pw_name, str(user.pw_uid)) and int(count) >= IDS - 1:
                    return [program, "0", str(own), "1", "1", first, str(IDS - 1)]
    raise OSError(f"{path} gives {user.pw_name} no range of {IDS:,} ids; root can add one with `usermod`")


def _write_maps(pid: int, ranges: str) -> None:
    for kind in ("uid", "gid"):
        with open(f"/proc/{pid}/{kind}_map", "w") as file:
            file.write(ranges)


def _enter(write_maps: Callable[[int], None]) -> None:
    """Only a process that stays outside can write the maps."""
    pid, (has_entered, tell) = os.getpid(), os.pipe()
    if (writer := os.fork()) == 0:
        os.close(tell)
        try:
            if os.read(has_entered, 1):
                write_maps(pid)
                os._exit(0)
        finally:
            os._exit(1)
    try:
        linux.unshare(linux.NEW_USERS)
        os.write(tell, b".")
    except OSError as error:
        raise OSError(f"this user may not make a user namespace ({error.strerror})") from error
    finally:
        os.close(tell)
        os.close(has_entered)
        has_failed = os.waitpid(writer, 0)[1]
    if has_failed:
        raise OSError("the ids of a user namespace could not be mapped")
