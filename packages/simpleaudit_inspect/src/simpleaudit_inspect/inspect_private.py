"""Every private or undocumented part of Inspect's Python API that we lean on. Tests pin each.

Names are looked up when they are used. Inspect drops a package whose entry point fails to import, so an
import here of a name that it has moved would make our task vanish.
"""

from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from typing import Any, TypeVar

from simpleaudit_inspect.errors import InputError

Function = TypeVar("Function", bound=Callable[..., Any])

TESTED_VERSION = "0.3.299"
MODULE_OF = {
    "PrerequisiteError": "_util.error",
    "active_model": "model._model",
    "eval_results": "_eval.task.results",
    "init_transcript": "log._transcript",
    "model_roles_to_model_roles_config": "model._model_config",
    "parse_cli_config": "_cli.util",
    "parse_model_role_cli_args": "_cli.util",
    "registry_add": "_util.registry",
    "registry_info": "_util.registry",
    "resolve_eval_scorers": "_eval.task.log",
    "as_scorer_spec": "scorer._scorer",
    "run_coroutine": "_util._async",
}
ZIP_ZSTANDARD = 93
"""How Inspect compresses a log's members. Importing Inspect teaches `zipfile` to write it."""


def private(name: str) -> Any:
    module = f"inspect_ai.{MODULE_OF[name]}"
    try:
        return getattr(import_module(module), name)
    except (ImportError, AttributeError):
        raise InputError(
            f"inspect-ai {version('inspect-ai')} has no {module}.{name}, which simpleaudit-inspect needs. "
            f"Upgrade simpleaudit-inspect, or install inspect-ai=={TESTED_VERSION}."
        ) from None


def unprefixed(function: Function) -> Function:
    """Have Inspect register `function` under the exact name given, without our package's name in front."""
    function.__module__ = None  # type: ignore[assignment]
    return function


def register_instead_of(registered: object, replacement: object) -> None:
    """Have Inspect call `replacement` when it looks up `registered` by name."""
    private("registry_add")(replacement, private("registry_info")(registered))
