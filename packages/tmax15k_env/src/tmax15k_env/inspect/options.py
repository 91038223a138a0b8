"""The task's `-T` arguments, checked before any model call."""

import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser

from tmax15k_env.episode.lifecycle import Limits
from tmax15k_env.episode.observation import prompt_for
from tmax15k_env.episode.tmax_mode import TmaxMode
from tmax15k_env.errors import TmaxError
from tmax15k_env.index import Entry, advice, entry_of
from tmax15k_env.tasks.store import TaskSet

_SHOWN = {"domain", "language", "verifier_kind", "split", "trust", "proof", "difficulty"}


def limits(network: object, **numbers: Any) -> dict[str, Any]:
    """The fields of `Limits`, as plain data for the log."""
    if not isinstance(network, bool):
        raise TmaxError(f"network must be true or false, not {network!r}")
    chosen = asdict(Limits(network=network))
    for name, value in numbers.items():
        if value is None:
            continue
        kinds = (int, float) if name in ("command_seconds", "cpus") else (int,)
        if type(value) not in kinds or not 0 < value < math.inf:
            kind = "number" if float in kinds else "whole number"
            raise TmaxError(f"{name} must be a {kind} above 0, not {value!r}")
        chosen[name.replace("_mb", "_bytes")] = value << 20 if name.endswith("_mb") else value
    return chosen


def path(given: object) -> Path:
    # Inspect reads `-T` values as YAML and splits them at commas.
    return Path(",".join(map(str, given)) if isinstance(given, list) else str(given)).expanduser()


def task_set(folder: object) -> TaskSet:
    return TaskSet.open(path(folder))


def dataset(
    tasks: TaskSet, network: bool, prompts: str | None, **filters: str | list[str] | None
) -> MemoryDataset:
    """A sample holds only what the agent or a judge may see: no verifier, truth or solution."""
    entries = [entry for task in tasks if (entry := entry_of(task)) is not None]
    if not entries:
        raise TmaxError(f"{tasks.root} holds no task that is not broken")
    chosen = entries
    if filters["split"] is None and filters["proof"] is None:
        if not (chosen := [entry for entry in entries if entry.split in ("train", "network")]):
            remedy = advice([entry.split for entry in entries])
            raise TmaxError(f"{remedy}\nTo play other tasks all the same, name their split, or -T split=all")
    elif str(filters["split"]).strip().casefold() == "all":
        filters["split"] = None
    for field, wanted in filters.items():
        if wanted is not None:
            kept = _known_values(entries, field, wanted)
            chosen = [entry for entry in chosen if getattr(entry, field) in kept]
    if not chosen:
        raise TmaxError(f"no task of {tasks.root} fits all of the filters")
    if not (chosen := [entry for entry in chosen if network or not entry.needs_network]):
        raise TmaxError("all of these tasks need the internet; allow it with -T network=true")
    if not any(entry.image for entry in chosen):
        raise TmaxError(f"none of these tasks has an image; run `tmax15k build --tasks {tasks.root}`")
    mode = None if prompts is None else TmaxMode.read(prompts)
    samples = [
        Sample(
            _opening(tasks.get(entry.id).instruction, mode),
            id=entry.id,
            metadata=entry.model_dump(include=_SHOWN),
        )
        for entry in chosen
    ]
    return MemoryDataset(samples, name=tasks.root.resolve().name)


def _opening(instruction: str, mode: TmaxMode | None) -> str | list[ChatMessage]:
    if mode is None:
        return prompt_for(instruction)
    system = [ChatMessageSystem(content=mode.system_prompt)] if mode.system_prompt else []
    return [*system, ChatMessageUser(content=mode.prompt(instruction))]


def _known_values(entries: list[Entry], field: str, wanted: str | list[str]) -> set[str]:
    present = {value.casefold(): value for value in sorted({getattr(entry, field) for entry in entries})}
    names = [str(name).strip().casefold() for name in (wanted if isinstance(wanted, list) else [wanted])]
    if unknown := [name for name in names if name not in present]:
        raise TmaxError(f"no task has the {field} {unknown[0]!r}; these have {', '.join(present.values())}")
    return {present[name] for name in names}
