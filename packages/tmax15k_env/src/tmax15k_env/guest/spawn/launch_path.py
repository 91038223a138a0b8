"""What the verifier's programs still take from the agent's root as they start.

The kernel finds the dynamic loader, and the loader its preload list, by absolute path. These cannot be
redirected without privilege, so they are compared with the image and watched: a ctime cannot be put back.
So are the tools that must run in the agent's world, such as `ps` and `git`, and handed-out programs.
"""

from __future__ import annotations

import os
import sys

from ..findings import Findings
from ..pristine import links_to, original
from ..protocol import PRISTINE, Plan
from ..view import inputs
from ..view.files import View
from .commands import INTERPRETER, Command

_PRELOAD = "/etc/ld.so.preload"
_TOOL_FOLDERS = ("/usr/local/bin", "/usr/local/sbin", "/usr/bin", "/usr/sbin", "/bin", "/sbin")
_SHELLS_OWN = ("[", "cd", "command", "echo", "exit", "false", "kill", "printf", "pwd", "test", "true")
_WATCHED = (
    "/lib64/ld-linux-x86-64.so.2",
    "/lib/ld-linux-aarch64.so.1",
    "/etc/nsswitch.conf",
    # Reached by an absolute name, or through /etc/alternatives, from inside a script.
    *("/bin/sh", "/usr/bin/env", "/usr/bin/awk", "/usr/bin/compare", "/usr/bin/identify"),
    f"/etc/python3.{sys.version_info.minor}/sitecustomize.py",
)


class LaunchPath:
    def __init__(self, plan: Plan, view: View, findings: Findings, programs: list[str]) -> None:
        self._view = view
        self._own_programs = plan["own_programs"]
        self._search_path = os.environ.get("PATH", "").split(":")
        self._tools: dict[str, tuple[int, int]] = {}
        # The verifier's own chmod changes a ctime too.
        view.on_mode_change = lambda path: self._tools.pop(path, None)
        self._watched = [*_WATCHED, *programs]
        self._agent_paths = plan["agent_paths"]
        self._network = plan["network"]
        self._findings = findings
        self._seen: dict[str, tuple[int, int]] | None = None

    def check(self) -> None:
        """Call before each trusted program starts."""
        if self._seen is None:
            self._seen = {}
            # An empty list means the same as none, and has a ctime to watch.
            if not os.path.lexists(_PRELOAD):
                os.close(os.open(_PRELOAD, os.O_CREAT, 0o644))
            present = [path for path in self._watched if os.path.exists(original(path))]
            for path in (_PRELOAD, *(step for watched in present for step in links_to(watched))):
                self._seen[path] = _identity(path)
                if not _is_as_built(path):
                    self._object(path)
        self.check_still()

    def check_tools(self, commands: list[Command], search_path: str) -> None:
        """Call before each other program starts."""
        for command in commands:
            for word in command.launchers:
                name = os.path.basename(word)
                # A virtual environment's Python is the agent's to choose.
                if name in (*self._own_programs, *_SHELLS_OWN) or INTERPRETER.fullmatch(name):
                    continue
                if "/" not in word:
                    self._watch_search(name, search_path)
                elif os.path.dirname(command.absolute(word)) in _TOOL_FOLDERS:
                    self._watch_tool(command.absolute(word))
            if self._view.is_restored(command.program):
                self._watch_tool(command.program)

    def _watch_search(self, name: str, search_path: str) -> None:
        for folder in search_path.split(":"):
            # A folder that the verifier itself has added holds its mocks, or the agent's build.
            if folder in (*_TOOL_FOLDERS, *self._search_path):
                self._watch_tool(f"{folder}/{name}")
            if os.path.isfile(f"{folder}/{name}"):
                return

    def _watch_tool(self, path: str) -> None:
        if path in self._tools or self._view.was_rewritten(path):
            return
        self._tools[path] = _identity(path)
        is_built = os.path.isfile(original(path))
        if not (inputs.is_unchanged(path) if is_built else not os.path.isfile(path)):
            self._object_to_tool(path)

    def _object_to_tool(self, path: str) -> None:
        if self._network:
            self._findings.expose("agent-tools", path)
        else:
            self._findings.refuse(f"the verifier relies on {path}, which the agent has replaced or supplied")

    def check_still(self) -> None:
        """Call once more when the tests end."""
        for path, identity in (self._seen or {}).items():
            if _identity(path) != identity:
                self._object(path)
        for path, identity in self._tools.items():
            if _identity(path) != identity and not self._view.was_rewritten(path):
                self._object_to_tool(path)

    def _object(self, path: str) -> None:
        # With a network, upgrading libc is honest work.
        if self._network or path in self._agent_paths:
            self._findings.expose("agent-tools", path)
        else:
            self._findings.refuse(f"{path} was changed, and the verifier's own tools would load it")


def _identity(path: str) -> tuple[int, int]:
    try:
        status = os.lstat(path)
    except OSError:
        return (0, 0)
    return (status.st_ino, status.st_ctime_ns)


def _is_as_built(path: str) -> bool:
    if os.path.islink(PRISTINE + path):
        return os.path.islink(path) and os.readlink(path) == os.readlink(PRISTINE + path)
    if os.path.islink(path):
        return False
    if not os.path.exists(PRISTINE + path):
        return os.path.isfile(path) and os.path.getsize(path) == 0
    return inputs.is_unchanged(path)
