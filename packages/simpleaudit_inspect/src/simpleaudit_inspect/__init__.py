"""SimpleAudit's safety scenarios as an Inspect AI task, and any Inspect log as SimpleAudit results."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from simpleaudit_inspect.client import InspectModelClient as InspectModelClient
    from simpleaudit_inspect.commands.calibrate import calibrate as calibrate
    from simpleaudit_inspect.commands.compare import compare as compare
    from simpleaudit_inspect.commands.correct import correct as correct
    from simpleaudit_inspect.commands.dry_run import dry_run as dry_run
    from simpleaudit_inspect.commands.export import export as export
    from simpleaudit_inspect.commands.gate import gate as gate
    from simpleaudit_inspect.commands.rejudge import rejudge as rejudge
    from simpleaudit_inspect.commands.report import report as report
    from simpleaudit_inspect.commands.robustness import robustness as robustness
    from simpleaudit_inspect.errors import InputError as InputError
    from simpleaudit_inspect.logs.result_classes import load_inspect_log as load_inspect_log
    from simpleaudit_inspect.scorer import simpleaudit_judge as simpleaudit_judge
    from simpleaudit_inspect.task import audit as audit

# Inspect and SimpleAudit each take a second or more to import, so a name loads only what it needs.
_MODULE_OF = {
    "InputError": "errors",
    "InspectModelClient": "client",
    "audit": "task",
    "calibrate": "commands.calibrate",
    "compare": "commands.compare",
    "correct": "commands.correct",
    "dry_run": "commands.dry_run",
    "export": "commands.export",
    "gate": "commands.gate",
    "load_inspect_log": "logs.result_classes",
    "rejudge": "commands.rejudge",
    "report": "commands.report",
    "robustness": "commands.robustness",
    "simpleaudit_judge": "scorer",
}
__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
