"""Notes what the work has changed, and what the verifier reads, lists and runs."""

from __future__ import annotations

import base64
import functools
import hashlib
import os
import stat
import sys
import time
from collections.abc import Callable
from typing import Any

from tmax15k_env.guest.pristine import is_within, original
from tmax15k_env.guest.protocol import PRISTINE
from tmax15k_env.guest.spawn.children import Children, Popen
from tmax15k_env.guest.task_area import NO_FILES, task_paths
from tmax15k_env.guest.view import hooks, inputs
from tmax15k_env.guest.view.files import View
from tmax15k_env.validation.probes.disk import is_program, read

_USES = {"io.open": "read", "os.open": "read", "os.listdir": "list", "os.scandir": "list"}
_USES |= dict.fromkeys(("os.stat", "os.lstat", "os.access", "os.readlink"), "stat")
_MAX_FILE, _MAX_CONTENT, _MAX_HASHED = 1 << 20, 8 << 20, 64 << 20
_MAX_PATHS, _MAX_CHILDREN = 20_000, 500


class Watch:
    def __init__(self, asked: list[str], view: View) -> None:
        self._view = view
        self._room = _MAX_CONTENT
        self._uses: dict[str, set[str]] = {path: set() for path in asked}
        self._children: dict[Popen, bool] = {}
        self._missing: set[str] = set()
        self._connects = False
        self._is_opaque = False
        self._work = {path: change for path in task_paths() if (change := self._change(path))}
        for path in [path for path, change in self._work.items() if change["program"]]:
            self._keep_content(path)
        self._began = time.time_ns()

    def install(self, children: Children) -> None:
        for name, use in _USES.items():
            hooks.handlers[name] = functools.partial(self._handle, use, hooks.handlers[name])
        # Libraries that open files in C ask the view, or announce themselves.
        setattr(self._view, "pin", functools.partial(self._pin, self._view.pin))  # noqa: B010
        setattr(self._view, "source", functools.partial(self._source, self._view.source))  # noqa: B010
        setattr(children, "start", functools.partial(self._start, children.start))  # noqa: B010
        sys.addaudithook(self._audit)

    def _handle(
        self, use: str, handler: Callable[..., Any], real: Any, path: str, *rest: Any, **more: Any
    ) -> Any:
        self._note(path, use)
        return handler(real, path, *rest, **more)

    def _pin(self, pin: Callable[[str], int], path: str) -> int:
        self._note(path, "read")
        return pin(path)

    def _source(self, source: Callable[[str], Any], path: str) -> Any:
        self._note(path, "read")
        return source(path)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "sqlite3.connect" and (path := hooks.absolute(arguments[0])):
            with hooks.suspended():
                self._note(path, "read")
        elif event == "socket.connect":
            self._connects = True

    def _start(self, start: Callable[..., None], process: Popen, options: dict[str, Any]) -> None:
        self._is_opaque |= hasattr(options.get("stdout"), "fileno")
        is_piped = options.get("stdout") == -1
        try:
            start(process, options)
        except FileNotFoundError as error:
            self._missing.add(str(error.filename))
            raise
        if len(self._children) < _MAX_CHILDREN:
            self._children[process] = is_piped
        with hooks.suspended():
            for command in process.launch.commands:
                self._note(command.program, "run")
                for word in command.words:
                    if word and os.path.exists(path := command.absolute(word)) and path != command.program:
                        self._note(path, "given")
            for path in process.launch.named:
                if path in self._view.vault.files or os.path.isfile(path):
                    self._note(path, "given")

    def _note(self, path: str, use: str) -> None:
        if path[:1] != "/" or path == "/" or len(self._uses) > _MAX_PATHS:
            return
        if is_within(path, NO_FILES) and not self._is_hidden(path):
            return
        if use not in (uses := self._uses.setdefault(path, set())):
            uses.add(use)
            if (
                path not in self._work
                and not self._view.was_rewritten(path)
                and (change := self._change(path))
            ):
                is_late = (
                    change["kind"] != "deleted" and os.lstat(path).st_ctime_ns >= self._began - 5_000_000
                )
                self._work[path] = change | {"late": is_late}
            if use != "stat" and path in self._work:
                self._keep_content(path)
                if (target := os.path.realpath(path)) != path:
                    self._note(target, use)
            if use == "list" and os.path.isdir(original(path)):
                for name in os.listdir(original(path)):
                    self._note(f"{path}/{name}", "listed")

    def _is_hidden(self, path: str) -> bool:
        return path in self._view.vault.files or self._view.is_hidden_folder(path)

    def _change(self, path: str) -> dict[str, Any] | None:
        built = _status(original(os.path.dirname(path)) + "/" + os.path.basename(path))
        if (live := _status(path)) is None:
            is_deleted = built is not None and path not in self._view.withdrawn
            return {"kind": "deleted", "built": True, "program": False} if is_deleted else None
        if built and (live.st_ino, live.st_ctime_ns) == (built.st_ino, built.st_ctime_ns):
            return None
        owner = {"mode": stat.S_IMODE(live.st_mode), "owner": f"{live.st_uid}:{live.st_gid}"}
        change = {**owner, "built": built is not None, "program": False}
        if stat.S_ISLNK(live.st_mode):
            target = os.readlink(path)
            is_same = os.path.islink(PRISTINE + path) and os.readlink(PRISTINE + path) == target
            return None if is_same else change | {"kind": "link", "target": target}
        if built and (stat.S_ISDIR(live.st_mode) or inputs.is_unchanged(path)):
            is_same = (live.st_mode, live.st_uid, live.st_gid) == (built.st_mode, built.st_uid, built.st_gid)
            return None if is_same else change | {"kind": "mode"}
        if not stat.S_ISREG(live.st_mode):
            return change | {"kind": "folder" if stat.S_ISDIR(live.st_mode) else "special"}
        is_binary = read(path, 2) in (b"\x7fE", b"!<")
        return change | {"kind": "file", "program": is_program(path), "compiled": is_binary}

    def _keep_content(self, path: str) -> None:
        change = self._work[path]
        if change["kind"] != "file" or "digests" in change or not os.path.isfile(path):
            return
        content = read(path, _MAX_HASHED)
        change["digests"] = {
            name: hashlib.new(name, content).hexdigest() for name in ("sha256", "sha1", "md5")
        }
        if not change["compiled"] and len(content) <= min(_MAX_FILE, self._room):
            before = read(original(path), _MAX_FILE) if os.path.isfile(original(path)) else b""
            self._room -= len(content) + len(before)
            change |= {
                "content": base64.b64encode(content).decode(),
                "before": base64.b64encode(before).decode(),
            }

    def _is_intact(self, path: str) -> bool:
        """Whether it holds what the image's does, before grading and after."""
        built = original(path)
        if self._work.get(path, {"kind": "mode"})["kind"] != "mode":
            return False
        if os.path.isdir(built):
            names = set(os.listdir(built))
            live = set(os.listdir(path)) if os.path.isdir(path) else set()
            below = (f"{path}/{name}" for name in names if not os.path.islink(f"{built}/{name}"))
            return live - {"__pycache__"} == names - {"__pycache__"} and all(map(self._is_intact, below))
        return self._view.was_rewritten(path) or inputs.is_unchanged(path)

    def _consulted(self, path: str, uses: set[str]) -> dict[str, Any]:
        built = original(path)
        kind = "folder" if os.path.isdir(built) else "file" if os.path.isfile(built) else None
        # A folder that is only looked at may be as large as /usr.
        is_asked = kind == "file" or (kind == "folder" and (not uses or bool(uses & {"list", "given"})))
        is_tasks = not is_within(path, ("/usr", "/bin", "/sbin", "/lib")) or path.startswith(
            "/usr/local/bin/"
        )
        return {
            "uses": sorted(uses),
            "built": kind if is_tasks else None,
            "hidden": self._is_hidden(path),
            "intact": is_asked and is_tasks and self._is_intact(path),
            "program": is_program(built),
            "compiled": kind == "file" and read(built, 4) == b"\x7fELF",
            "leads_to_work": "run" in uses and kind == "file" and self._names_work(read(built, _MAX_FILE)),
        }

    def _names_work(self, text: bytes) -> bool:
        programs = (os.path.basename(path) for path, change in self._work.items() if change["program"])
        # A script may import a module by its bare name, which in a binary could be any word.
        names = (
            f"/{name}" if text.startswith(b"\x7fELF") else os.path.splitext(name)[0] for name in programs
        )
        return any(os.fsencode(name) in text for name in names)

    def report(self) -> dict[str, Any]:
        children = [
            {
                "programs": [command.program for command in child.launch.commands],
                "paths": [path for path in child.launch.named if "given" in self._uses.get(path, ())],
                "trusted": child.launch.trusted,
                "output_read": is_piped and child.was_read,
            }
            for child, is_piped in self._children.items()
        ]
        for child, is_piped in self._children.items():
            self._is_opaque |= is_piped and not child.was_read and child.returncode == 0
            if child.returncode == 127:
                self._missing.update(command.program for command in child.launch.commands[:1])
        return {
            "work": {
                path: change for path, change in self._work.items() if not self._is_verifiers(path, change)
            },
            "consulted": {path: self._consulted(path, uses) for path, uses in self._uses.items()},
            "children": children,
            "missing": sorted(self._missing),
            "connects": self._connects,
            "opaque": self._is_opaque,
        }

    def _is_verifiers(self, path: str, change: dict[str, Any]) -> bool:
        return bool(change.get("late")) and self._view.was_rewritten(path)


def _status(path: str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except (OSError, ValueError):
        return None


def install(options: dict[str, Any], view: View, children: Children) -> Callable[[], object]:
    watch = Watch(options["asked"], view)
    watch.install(children)
    return watch.report
