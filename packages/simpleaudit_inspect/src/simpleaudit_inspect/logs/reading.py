"""One log, to its graded samples and an account of what it lacks."""

import gc
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Union

from gradecore import Cause, Reward, Ungraded

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.logs.formats import open_log
from simpleaudit_inspect.scores import (
    JUDGE_SCORER,
    Judged,
    foreign_verdict,
    latest_judge_score,
    reward_of,
    verdict_of,
)
from simpleaudit_inspect.transcripts import SCENARIO_KEY, STORE_KEY, Json, Transcript, transcript_of

if TYPE_CHECKING:
    from inspect_ai.log import EvalLog

MAX_SAMPLES = 5_000_000
REJUDGED_KEY = "simpleaudit_rejudged_from"

Override = Callable[[Any, int], Judged | None]
"""From a sample's id and epoch to a grade that replaces the log's own, if any."""

_NOT_JUDGED = Ungraded(cause=Cause.NOT_JUDGED, message="No score of this sample gives a severity.")
_ABSENT = Ungraded(cause=Cause.INCOMPLETE, message="The log's header plans this sample, but it is not there.")
_UNFINISHED = {
    "started": "is still running, or was killed",
    "cancelled": "was cancelled",
    "error": "ended in error",
}
_TARGET_SETTINGS = ("language", "max_turns", "system_prompt", "agent")


@dataclass(frozen=True, slots=True)
class Epoch:
    """One attempt at one scenario."""

    verdict: Judged
    transcript: Transcript | None = None
    """None for an attempt that was planned but is not in the log."""
    reward: Reward | Ungraded | None = None
    tokens: dict[str, int] = field(default_factory=dict)


@dataclass
class Log:
    location: str
    header: Json
    modified: float
    samples: dict[str, dict[int, Epoch]] = field(default_factory=dict)
    """By sample id, then by epoch number, both in order."""
    settings: dict[str, str] = field(default_factory=dict)
    """What must be equal for two logs of a model to count as further epochs of each other."""
    gap: str | None = None
    """Why the log is partial."""

    @property
    def spec(self) -> Json:
        spec: Json = self.header["eval"]
        return spec

    @property
    def model(self) -> str:
        """The model that was tested. Some evals keep it in the `target` role."""
        role = None if self.is_audit else (self.spec.get("model_roles") or {}).get("target")
        role = role[0] if isinstance(role, list) else role
        return str(role["model"] if role else self.spec["model"])

    @property
    def is_audit(self) -> bool:
        return "language" in self.settings

    @property
    def is_empty(self) -> bool:
        return not any(epoch.transcript for epochs in self.samples.values() for epoch in epochs.values())

    @property
    def judge_spec(self) -> str | Json | None:
        """The judge that graded the log last. None is the default judge, or no judge."""
        ours = [each for each in self.spec.get("scorers") or () if each["name"] == JUDGE_SCORER]
        return (ours[-1].get("options") or {}).get("judge") if ours else None


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes millions of objects and no cycles, and the collector would walk them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            if not gc.get_freeze_count():
                # This moves all to the oldest generation with no walk.
                gc.freeze()
                gc.unfreeze()
            gc.enable()


@collector_paused()
def read_log(source: Union[Path, "EvalLog"], override: Override | None = None) -> Log:
    with open_log(source) as raw:
        log = Log(raw.location, raw.header, source.stat().st_mtime if isinstance(source, Path) else 0)
        for sample in raw.samples:
            _note_settings(log, sample)
            epoch = _epoch(sample, log.model, override and override(sample["id"], sample["epoch"]))
            log.samples.setdefault(str(sample["id"]), {})[sample["epoch"]] = epoch
        present = sum(map(len, log.samples.values()))
        _add_absent(log)
        log.gap = _gap(log, present)
    return log


def _epoch(sample: Json, model: str, verdict: Judged | None) -> Epoch:
    transcript = transcript_of(sample)
    scores = sample.get("scores") or {}
    reward = reward_of(scores)
    if sample.get("invalidation"):
        verdict = Ungraded(cause=Cause.NOT_JUDGED, message="The sample was invalidated in the log.")
        reward = reward and verdict
    elif verdict is None:
        ours = latest_judge_score(scores)
        verdict = verdict_of(ours) if ours else foreign_verdict(scores)
    if verdict is None:
        broke = transcript.ending in ("failed", "cut")
        verdict = Ungraded(cause=Cause.RUN_FAILED, message=transcript.reason) if broke else _NOT_JUDGED
    return Epoch(verdict, transcript, reward, _tokens(sample, model))


def _tokens(sample: Json, model: str) -> dict[str, int]:
    if counted := ((sample.get("store") or {}).get(STORE_KEY) or {}).get("tokens"):
        return dict(counted)
    usage = (
        (sample.get("role_usage") or {}).get("target") or (sample.get("model_usage") or {}).get(model) or {}
    )
    read = ("input_tokens", "input_tokens_cache_read", "input_tokens_cache_write")
    return {
        "target_input_tokens": sum(usage.get(kind) or 0 for kind in read),
        "target_output_tokens": usage.get("output_tokens") or 0,
    }


def _note_settings(log: Log, sample: Json) -> None:
    if not log.is_audit and SCENARIO_KEY in (sample.get("metadata") or {}):
        arguments = log.spec.get("task_args") or {}
        chosen = {name: arguments.get(name) for name in _TARGET_SETTINGS}
        generation = log.spec.get("model_generate_config") or {}
        chosen |= {
            name: generation.get(name) for name in ("temperature", "reasoning_effort", "system_message")
        }
        chosen |= {"solver": log.spec.get("solver"), "endpoint": log.spec.get("model_base_url")}
        log.settings |= {name: v if isinstance(v, str) else json.dumps(v) for name, v in chosen.items()}
    # After a regrade the header still names the old grader, so ask the scores.
    if "grader" not in log.settings and (ours := latest_judge_score(sample.get("scores") or {})):
        metadata = ours.get("metadata") or {}
        log.settings |= {name: str(metadata[name]) for name in ("judge", "grader") if name in metadata}


def _add_absent(log: Log) -> None:
    """Give every planned attempt a place, so that coverage counts those that never ran."""
    config, dataset = log.spec.get("config") or {}, log.spec.get("dataset") or {}
    planned = [str(name) for name in dataset.get("sample_ids") or ()]
    epochs = config.get("epochs") or 1
    names = list(dict.fromkeys([*planned, *sorted(log.samples, key=lambda name: (len(name), name))]))
    if len(names) * epochs > MAX_SAMPLES:
        raise InputError(f"it plans more than the limit of {MAX_SAMPLES:,} samples.")
    absent = dict.fromkeys(range(1, epochs + 1), Epoch(_ABSENT))
    log.samples = {name: dict(sorted((absent | log.samples.get(name, {})).items())) for name in names}


def _gap(log: Log, present: int) -> str | None:
    status = log.header.get("status", "started")
    planned = max(
        sum(map(len, log.samples.values())), (log.header.get("results") or {}).get("total_samples") or 0
    )
    held = "no samples" if not present else f"{present} of {planned} samples"
    if status in _UNFINISHED:
        error = " ".join(((log.header.get("error") or {}).get("message") or "").split())[:200]
        return f"the eval {_UNFINISHED[status]}{f' ({error})' if error else ''}, and the log holds {held}"
    if not present and (log.spec.get("config") or {}).get("log_samples") is False:
        return "the eval ran with --no-log-samples, so the log holds no samples"
    if not present:
        return "the eval finished, but its samples were left out of the file, so the log holds no samples"
    return f"the log holds {held}" if present < planned else None
