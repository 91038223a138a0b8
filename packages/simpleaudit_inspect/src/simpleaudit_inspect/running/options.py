"""Task arguments as they were meant. Inspect's `-T` reads a value as YAML, then splits it at commas."""

import os
import runpy
from collections.abc import Mapping
from typing import Any

from inspect_ai.agent import Agent
from inspect_ai.util import registry_create

from simpleaudit_inspect.errors import InputError, explain

MAX_TURNS = 1000


def text(option: str, value: Any) -> str:
    if isinstance(value, list) and all(isinstance(piece, str) for piece in value):
        value = ",".join(value)
    elif isinstance(value, dict) and len(value) == 1:  # Such as "Rule one: be kind".
        ((before, after),) = value.items()
        value = f"{before}: {after}" if isinstance(before, str) and isinstance(after, str) else value
    if not isinstance(value, str) or not value.strip():
        raise InputError(
            f"{option} must be text, but arrived as {value!r}. Inspect reads -T values as YAML: write a "
            f"language by its name, and put other text in inner quotes, as in -T {option}='\"...\"'."
        )
    return value


def turn_count(value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= MAX_TURNS:
        raise InputError(f"max_turns must be a whole number from 1 to {MAX_TURNS}, not {value!r}.")
    return value


def switch(option: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{option} must be true or false, not {value!r}.")
    return value


def load_agent(agent: str | Agent | None) -> Agent | None:
    if not isinstance(agent, str):
        return agent
    file, _, name = agent.rpartition("@")
    try:
        return runpy.run_path(file)[name]() if file else registry_create("agent", name)
    except (OSError, LookupError) as error:
        raise InputError(
            f"Cannot load the agent {agent!r} ({explain(error)}). Give a name or file.py@name."
        ) from None


def with_absolute_paths(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments in a form that means the same from any folder, as `eval-retry` needs."""
    fixed = dict(arguments)
    for option in fixed.keys() & {"scenarios", "scenarios_file", "judge", "agent", "target"}:
        value = fixed[option]
        if isinstance(value, list) and all(isinstance(piece, str) for piece in value):
            whole = ",".join(value)
            value = whole if os.path.isfile(whole) else value
        fixed[option] = [_absolute(each) for each in value] if isinstance(value, list) else _absolute(value)
    return fixed


def _absolute(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    path = os.path.expanduser(value.strip())
    file = path.rpartition("@")[0] if ".py@" in path else path
    # A judge's name has no extension, whatever files lie in the folder.
    return os.path.abspath(path) if os.path.splitext(file)[1] and os.path.isfile(file) else value
