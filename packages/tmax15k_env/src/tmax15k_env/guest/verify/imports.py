"""The verifier's imports: from the pristine root, but for the modules that are the agent's to supply."""

from __future__ import annotations

import contextlib
import os
import site
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from ..findings import Findings
from ..pristine import is_within, original
from ..protocol import PRISTINE, Plan
from ..view import c_libraries, hooks
from ..view.files import View


def move_to_pristine() -> list[str]:
    """Point `sys.path` and the loaded packages at the pristine root.

    Returns the entries that are no library folders (editable installs): those are the agent's to change.
    """
    library_roots = [f"{prefix}/lib" for prefix in (sys.prefix, sys.base_prefix, "/usr", "/usr/local")]
    projects = [entry for entry in sys.path if not is_within(entry, library_roots)]
    sys.path[:] = [original(entry) for entry in sys.path if entry not in projects]
    for module in list(sys.modules.values()):
        if isinstance(folders := vars(module).get("__path__"), list):
            folders[:] = map(original, folders)
    sys.dont_write_bytecode = True
    return projects


def load_ahead(libraries: Sequence[str]) -> None:
    """Imports once, in a template, what each of its episodes would."""
    for name in libraries:
        with contextlib.suppress(Exception):
            __import__(name)


def find_missing(names: Sequence[str], projects: Sequence[str]) -> list[str]:
    """Ask before the agent acts, so that it has no say in the answer."""
    return [
        name
        for name in names
        if name not in sys.modules
        and not any(finder.find_spec(name, None) for finder in sys.meta_path)
        and PathFinder.find_spec(name, list(projects)) is None
    ]


class Imports:
    """A finder ahead of `PathFinder`, so that no folder that a test adds can shadow a library."""

    def __init__(self, plan: Plan, projects: Sequence[str], view: View, findings: Findings) -> None:
        self._writes_sql = plan["writes_sql"]
        self._agent_modules = set(plan["agent_modules"])
        self._required = set(plan["imports"])
        self._projects = list(projects)
        self._view = view
        self._findings = findings
        self._sees_agent_packages = False

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        # A library that was loaded ahead may have brought one of these along.
        for name in sys.modules.keys() & set(c_libraries.MODULES):
            c_libraries.adapt(sys.modules[name], self._view, self._writes_sql)
        compiled = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            if loader.path.startswith(PRISTINE + "/"):
                return compiled(loader, name)
            path = os.path.abspath(loader.path)
            with hooks.suspended(), self._view.source(path) as source:
                if source is not None:
                    with open(source, "rb") as file:
                        return loader.source_to_code(file.read(), path)
            code = compiled(loader, name)
            self._admit_agent_code()
            return code

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is not None:
            spec = PathFinder.find_spec(name, path) if name in c_libraries.MODULES else None
        elif name in self._agent_modules:
            self._admit_agent_code()
            return PathFinder.find_spec(name, [entry.removeprefix(PRISTINE) for entry in sys.path])
        else:
            spec = PathFinder.find_spec(name, [entry for entry in sys.path if is_within(entry, [PRISTINE])])
            spec = spec or self._find_hidden(name)
            if spec is None and name in self._required:
                # An editable install, or a package that the verifier itself has installed.
                spec = PathFinder.find_spec(name, [*sys.path, *self._projects, *site.getsitepackages()])
        if spec is not None and spec.loader is not None and name in c_libraries.MODULES:
            self._adapt_once_loaded(spec.loader)
        return spec

    def _find_hidden(self, name: str) -> ModuleSpec | None:
        for folder in ("/tests", *sys.path):
            if (path := os.path.join(os.path.abspath(folder), f"{name}.py")) in self._view.vault.files:
                spec = ModuleSpec(name, SourceFileLoader(name, path), origin=path)
                spec.has_location = True
                return spec
        return None

    def _adapt_once_loaded(self, loader: Any) -> None:
        execute = loader.exec_module

        def exec_module(module: ModuleType) -> None:
            execute(module)
            c_libraries.adapt(module, self._view, self._writes_sql)

        loader.exec_module = exec_module

    def _admit_agent_code(self) -> None:
        """The agent's module may need what the agent installed, and there is nothing left to guard."""
        self._findings.expose("loads-agent-code")
        if not self._sees_agent_packages:
            self._sees_agent_packages = True
            sys.path.extend(self._projects)
            for folder in (site.getusersitepackages(), *site.getsitepackages()):
                site.addsitedir(folder)
