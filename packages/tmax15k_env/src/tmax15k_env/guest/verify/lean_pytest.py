"""Starting pytest is an episode's largest cost, so the parts that its verifier cannot use are left out."""

from __future__ import annotations

import sys
from pathlib import Path
from types import ModuleType
from typing import Any

# pytest's own plugins, each loaded only for a verifier that holds one of these words.
_OPTIONAL_PLUGINS = {
    **dict.fromkeys(("doctest", "faulthandler", "pastebin", "setuponly", "setupplan", "stepwise"), ()),
    **dict.fromkeys(("threadexception", "unraisableexception"), ()),
    **dict.fromkeys(("unittest", "debugging", "subtests"), ("unittest", "subtests")),
    **dict.fromkeys(("legacypath", "tmpdir"), ("tmpdir", "tmp_path_factory", "fspath")),
    "pytester": ("tmpdir", "tmp_path_factory", "fspath", "pytester"),
    "cacheprovider": ("cache",),
    "junitxml": ("record_",),
    "logging": ("caplog",),
    "recwarn": ("warn", "deprecated_call"),
}
# For colours, a prompt and finding plugins.
_UNUSED_LIBRARIES = (
    *("pygments", "pygments.formatters", "pygments.formatters.terminal", "pygments.util", "pygments.lexer"),
    *("pygments.lexers", "pygments.lexers.diff", "pygments.lexers.python"),
    *("readline", "importlib.metadata"),
)


class _Unused:
    """Whatever pytest takes from a module that is left out."""

    set_trace = None


class _LeftOut(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Unused


def plugins_left_out(verifier: str) -> tuple[str, ...]:
    return tuple(name for name, words in _OPTIONAL_PLUGINS.items() if not any(w in verifier for w in words))


def load(plugins: list[str] | None) -> list[str]:
    """Import pytest without these plugins. Returns the arguments that go with what was left out."""
    # The image's plugins may rest on anything.
    if plugins is None:
        return []
    for name in (*_UNUSED_LIBRARIES, *(f"_pytest.{plugin}" for plugin in plugins)):
        sys.modules.setdefault(name, _LeftOut(name))
    try:
        import pytest  # noqa: F401
    except Exception:
        # A pytest that is put together otherwise is loaded whole.
        for name, module in list(sys.modules.items()):
            if isinstance(module, _LeftOut) or name.partition(".")[0] in ("pytest", "_pytest"):
                del sys.modules[name]
        return []
    return ["--color=no", *(f"-pno:{plugin}" for plugin in plugins)]


def let_back_in() -> None:
    """Call once pytest has started, so that the verifier can import the real ones."""
    for name in _UNUSED_LIBRARIES:
        if isinstance(sys.modules.get(name), _LeftOut):
            del sys.modules[name]


def located(path: str) -> dict[str, Any]:
    """How a node is told its file. Ubuntu 22.04's own pytest is 6.2, which has no `path` yet."""
    if hasattr(sys.modules["pytest"], "version_tuple"):
        return {"path": Path(path)}
    return {"fspath": sys.modules["py"].path.local(path)}
