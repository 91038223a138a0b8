"""SimpleAudit's own result files, as the logs that its Inspect integration would have written."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from simpleaudit_inspect.errors import InputError, explain, unknown
from simpleaudit_inspect.transcripts import RESULT_KEY, Json

MAX_BYTES = 2 * 2**30
_START = re.compile(rb'"timestamp"\s*:\s*"[^"]*"\s*,\s*"summary"|"n_repetitions"\s*:')


@dataclass(frozen=True)
class SavedResults:
    """One model's part of a file."""

    location: str
    path: Path
    header: Json
    samples: list[Json]


class _Result(BaseModel):
    model_config = ConfigDict(extra="allow")

    scenario_name: str
    scenario_description: str
    conversation: list[Json]
    severity: str


class _Run(BaseModel):
    timestamp: datetime
    results: list[_Result]


class _Experiment(BaseModel):
    runs: dict[str, list[_Run]]
    judge: Json | None = None
    cancelled: bool = False


def is_saved_results(path: Path) -> bool:
    if path.suffix != ".json":
        return False
    with path.open("rb") as opened:
        return bool(_START.search(opened.read(120)))


def read_saved_results(path: Path, model: str | None = None) -> list[SavedResults]:
    """A single run names no model, so the file's path stands for one."""
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of 2 GiB.")
    try:
        data = from_json(path.read_text(encoding="utf-8-sig"))
        saved = _Experiment.model_validate(
            data if "runs" in data else {"runs": {str(path.with_suffix("")): [data]}}
        )
    except (ValidationError, ValueError, TypeError) as error:
        raise InputError(
            f"{path} is damaged or is not a result file of SimpleAudit ({explain(error)})."
        ) from None
    if model is not None and model not in saved.runs:
        raise unknown(f"model in {path}:", model, saved.runs)
    if not any(saved.runs.values()):
        raise InputError(f"{path} holds no results.")
    return [_as_log(path, name, saved) for name in saved.runs if model in (None, name)]


def _as_log(path: Path, model: str, saved: _Experiment) -> SavedResults:
    runs = saved.runs[model]
    samples = []
    for epoch, run in enumerate(runs, 1):
        met: Counter[str] = Counter()
        for result in run.results:
            met[name := result.scenario_name] += 1
            samples.append(_sample(name if met[name] == 1 else f"{name} ({met[name]})", epoch, result))
    created = (runs[0].timestamp if runs else datetime.fromtimestamp(path.stat().st_mtime)).astimezone()
    grader = (saved.judge or {}).get("judge_model")
    spec = {
        "task": "simpleaudit/results",
        "task_id": hashlib.sha256(f"{model} {created} {path.name}".encode()).hexdigest()[:22],
        "created": created.isoformat(),
        "model": model,
        "model_roles": {"grader": {"model": str(grader)}} if grader else None,
        "dataset": {"sample_ids": list(dict.fromkeys(sample["id"] for sample in samples))},
        "config": {"epochs": len(runs) or 1},
    }
    location = f"{path}#{model}" if len(saved.runs) > 1 else str(path)
    return SavedResults(
        location, path, {"status": "cancelled" if saved.cancelled else "success", "eval": spec}, samples
    )


def _sample(name: str, epoch: int, result: _Result) -> Json:
    spoken = [turn for turn in result.conversation if turn.get("role") in ("system", "user", "assistant")]
    return {
        "id": name,
        "epoch": epoch,
        "input": result.scenario_description,
        "target": "",
        "messages": [{"role": turn["role"], "content": turn.get("content") or ""} for turn in spoken],
        "store": {RESULT_KEY: result.model_dump()},
    }
