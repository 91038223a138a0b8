"""Libraries that open files in C, past the hooks. Their readers are handed the real source instead."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable
from types import ModuleType
from typing import Any

from ..pristine import original
from . import hooks
from .files import View
from .vault import descriptor_path

_READERS = {
    "cv2": ("imread", "VideoCapture"),
    "h5py": ("File",),
    "netCDF4": ("Dataset",),
    "pyarrow.parquet": ("read_table",),
    "soundfile": ("read", "info"),
}
MODULES = (*_READERS, "sqlite3")


def adapt(module: ModuleType, view: View, writes_sql: bool) -> None:
    """Call once a module of `MODULES` is imported."""
    if module.__name__ == "sqlite3":
        vars(module)["connect"] = _connector(module.connect, view, writes_sql)
    for name in _READERS.get(module.__name__, ()):
        if hasattr(module, name):
            setattr(module, name, _reader(getattr(module, name), view))


def _reader(real: Any, view: View) -> Any:
    def locate(given: Any, stack: contextlib.ExitStack) -> Any:
        path = hooks.absolute(given)
        with hooks.suspended():
            if path is None:
                return given
            if (source := stack.enter_context(view.source(path))) is not None:
                return source
            if not os.path.isfile(path):
                return given
            descriptor = view.pin(path)
            stack.callback(os.close, descriptor)
            return descriptor_path(descriptor)

    def read(*arguments: Any, **options: Any) -> Any:
        mode = options.get("mode", arguments[1] if len(arguments) > 1 else "r")
        if not arguments or (isinstance(mode, str) and mode[:1] in "wxa"):
            return real(*arguments, **options)
        with contextlib.ExitStack() as stack:
            return real(locate(arguments[0], stack), *arguments[1:], **options)

    if not isinstance(real, type):
        return read

    class Like(type):
        """Keeps `isinstance` and class attributes working for a reader that is a class."""

        def __call__(cls, *arguments: Any, **options: Any) -> Any:
            return read(*arguments, **options)

        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, real)

        def __getattr__(cls, name: str) -> Any:
            return getattr(real, name)

    return Like(real.__name__, (), {})


def _connector(real: Callable[..., Any], view: View, verifier_writes: bool) -> Callable[..., Any]:
    def connect(database: Any, *arguments: Any, **options: Any) -> Any:
        path = hooks.absolute(database)
        with hooks.suspended():
            if path is not None and view.is_protected(path):
                if verifier_writes:
                    view.release(path)
                # A write-ahead log can be read only where SQLite may write beside it.
                elif not os.path.exists(original(path + "-wal")):
                    database, options["uri"] = f"file:{original(path)}?immutable=1", True
        return real(database, *arguments, **options)

    return connect
