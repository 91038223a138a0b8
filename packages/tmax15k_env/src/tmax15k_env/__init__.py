"""TMax-15K terminal tasks for training. Names load on first use, so that the command line starts quickly."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tmax15k_env.episode.lifecycle import Limits, Step
    from tmax15k_env.episode.programs import ExecResult
    from tmax15k_env.errors import TmaxError
    from tmax15k_env.remote import RemoteRollout, RemoteRollouts
    from tmax15k_env.rollouts.admission import Capacity
    from tmax15k_env.rollouts.api import Rollouts
    from tmax15k_env.rollouts.records import EpisodeRecord, read_records
    from tmax15k_env.rollouts.rollout import Rollout
    from tmax15k_env.rollouts.task_filter import TaskFilter
    from tmax15k_env.sandbox.runtime import CannotFork

__all__ = [
    "CannotFork",
    "Capacity",
    "EpisodeRecord",
    "ExecResult",
    "Limits",
    "RemoteRollout",
    "RemoteRollouts",
    "Rollout",
    "Rollouts",
    "Step",
    "TaskFilter",
    "TmaxError",
    "read_records",
]

_MODULES = {
    "CannotFork": "sandbox.runtime",
    "Capacity": "rollouts.admission",
    "EpisodeRecord": "rollouts.records",
    "ExecResult": "episode.programs",
    "Limits": "episode.lifecycle",
    "RemoteRollout": "remote",
    "RemoteRollouts": "remote",
    "Rollout": "rollouts.rollout",
    "Rollouts": "rollouts.api",
    "Step": "episode.lifecycle",
    "TaskFilter": "rollouts.task_filter",
    "TmaxError": "errors",
    "read_records": "rollouts.records",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
