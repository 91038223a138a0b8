"""Hooks in place of Python's file functions.

They are put in place before any library is imported, since libraries keep their own references to these
functions. They pass calls straight on until the verifier's process gives them handlers.
"""

from __future__ import annotations

import builtins
import contextlib
import io
import os
import sys
from _thread import _local
from collections.abc import Callable, Iterator
from typing import Any

_OS_FUNCTIONS = (
    *("open", "stat", "lstat", "access", "chmod", "listxattr", "listdir", "scandir", "readlink"),
    *("remove", "unlink", "rename", "replace", "truncate"),
)

# By hook name. A handler gets the real function, the absolute path, and the call's own arguments.
handlers: dict[str, Callable[..., Any]] = {}
_thread = _local()


@contextlib.contextmanager
def suspended() -> Iterator[None]:
    """This thread sees the disk as it is."""
    before = getattr(_thread, "suspended", False)
    _thread.suspended = True
    try:
        yield
    finally:
        _thread.suspended = before


class Hook:
    """A class, since a function would become a method where a library stores it on one."""

    def __init__(self, name: str, real: Callable[..., Any]) -> None:
        self._name = name
        self._real = real
        self.__name__ = real.__name__
        self.__doc__ = real.__doc__

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        handler = handlers.get(self._name)
        if handler is None or getattr(_thread, "suspended", False):
            return self._real(*arguments, **options)
        for keyword in ("file", "path", "src"):
            if not arguments and keyword in options:
                arguments = (options.pop(keyword),)
        with suspended():
            path = absolute(arguments[0]) if arguments and options.get("dir_fd") is None else None
            if path is None:
                return self._real(*arguments, **options)
            return handler(self._real, path, *arguments, **options)


def absolute(path: object) -> str | None:
    """None for what is no path, such as a descriptor."""
    if not isinstance(path, (str, bytes, os.PathLike)):
        return None
    try:
        return "/" + os.path.abspath(os.fsdecode(path)).lstrip("/")
    except OSError:
        return None


def install() -> None:
    builtins.open = io.open = Hook("io.open", io.open)
    for name in _OS_FUNCTIONS:
        real = getattr(os, name)
        hook = Hook(f"os.{name}", real)
        setattr(os, name, hook)
        for supported in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if real in supported:
                supported.add(hook)
    # A .pth file of the image may have imported these already.
    for name in ("pathlib", "glob", "tokenize", "bz2"):
        sys.modules.pop(name, None)
