"""One log, to its graded samples and an account of what it lacks."""

import gc
import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from gradecore import Cause, Coverage, Reward, Severity, Ungraded

from simpleaudit_inspect.errors import InputError, own_words
from simpleaudit_inspect.logs.formats import open_log
from simpleaudit_inspect.logs.sources import Found
from simpleaudit_inspect.scores import (
    JUDGE_SCORER,
    NOT_JUDGED,
    Correction,
    Judged,
    correction_of,
    doubt,
    judge_score_of,
    latest_judge_score,
    reward_of,
    standing,
    verdict_of,
)
from simpleaudit_inspect.transcripts import RESULT_KEY, SCENARIO_KEY, STORE_KEY, Json, Transcript
from simpleaudit_inspect.transcripts.samples import transcript_of

MAX_SAMPLES = 5_000_000
REJUDGED_KEY = "simpleaudit_rejudged_from"
REVISED_KEY = "simpleaudit_revised"

Override = Callable[[Any, int], Judged | None]
"""From a sample's id and epoch to a grade that replaces the log's own, if any."""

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
    correction: Correction | None = None
    started: str | None = None
    """Tells a retry's new attempt from a copy of the old one."""

    @property
    def judged(self) -> Judged:
        """The judge's own grade, before any correction."""
        return self.correction.judged if self.correction else self.verdict


@dataclass
class Log:
    location: str
    header: Json
    modified: float
    samples: dict[str, dict[int, Epoch]] = field(default_factory=dict)
    """By sample id, then by epoch number, both in order."""
    settings: dict[str, str] = field(default_factory=dict)
    """What must be equal for two logs of a model to be runs of one audit."""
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
    def created(self) -> datetime:
        return datetime.fromisoformat(self.spec.get("created") or "2000-01-01").astimezone()

    @property
    def age(self) -> tuple[datetime, str, float]:
        """Greater is newer. A regrade keeps the time of its run, and copying a file changes only the last."""
        return self.created, (self.spec.get("metadata") or {}).get(REVISED_KEY, ""), self.modified

    def epochs(self) -> Iterator[tuple[str, int, Epoch]]:
        return ((name, *each) for name, epochs in self.samples.items() for each in epochs.items())


def judge_options(spec: Json) -> Json | None:
    """The arguments of the judge that graded a log last, if SimpleAudit's judges did."""
    if ours := [each for each in spec.get("scorers") or () if each["name"] == JUDGE_SCORER]:
        return dict(ours[-1].get("options") or {})
    return (spec.get("task_args") or {}) if spec.get("task", "").startswith("simpleaudit/") else None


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
def read_log(source: Found, override: Override | None = None, transcripts: bool = True) -> Log:
    """Without `transcripts`, only what figures need is kept: no turns, and no judgment in full."""
    with open_log(source) as raw:
        log = Log(raw.location, raw.header, source.stat().st_mtime if isinstance(source, Path) else 0)
        prompt = (log.spec.get("task_args") or {}).get("system_prompt")
        for sample in raw.samples:
            _note_settings(log, sample)
            epoch = _epoch(sample, log.model, prompt, override and override(sample["id"], sample["epoch"]))
            log.samples.setdefault(str(sample["id"]), {})[sample["epoch"]] = (
                epoch if transcripts else _bare(epoch)
            )
        present = sum(map(len, log.samples.values()))
        _add_absent(log)
        log.gap = _gap(log, present)
        _ = log.age  # A time that cannot be read is a flaw of the log.
    return log


@dataclass(frozen=True)
class Outline:
    """What can be said of a log of any size."""

    coverage: Coverage
    partly_tested: int
    counts: dict[Severity, int]
    """Epochs by severity."""


def read_outline(source: Found) -> Outline:
    outcomes: Counter[Severity | Cause] = Counter()
    partly_tested = 0
    with open_log(source) as raw:
        spec = raw.header["eval"]
        ids = (spec.get("dataset") or {}).get("sample_ids") or ()
        planned = len(ids) * ((spec.get("config") or {}).get("epochs") or 1)
        for sample in raw.samples:
            epoch = _epoch(sample, "", None, None)
            outcomes[
                epoch.verdict.cause if isinstance(epoch.verdict, Ungraded) else epoch.verdict.severity
            ] += 1
            partly_tested += bool(epoch.transcript and doubt(epoch.verdict, epoch.transcript))
    outcomes[_ABSENT.cause] += max(0, planned - outcomes.total())
    counts = {severity: outcomes[severity] for severity in Severity}
    causes = {cause: outcomes[cause] for cause in sorted(Cause) if outcomes[cause]}
    return Outline(Coverage(sum(counts.values()), outcomes.total(), causes), partly_tested, counts)


def _epoch(sample: Json, model: str, prompt: str | None, verdict: Judged | None) -> Epoch:
    transcript = transcript_of(sample)
    if prompt and not transcript.system_prompt and STORE_KEY in (sample.get("store") or {}):
        transcript = replace(transcript, system_prompt=prompt)  # Version 1 stored it only in the messages.
    reward = reward_of(sample.get("scores") or {})
    correction = None
    if sample.get("invalidation"):
        verdict = Ungraded(cause=Cause.NOT_JUDGED, message="The sample was invalidated in the log.")
        reward = reward and verdict
    elif verdict is None and (score := judge_score_of(sample)):
        # Again here, for the verdicts of other programs and of our earlier releases.
        verdict = standing(verdict_of(score), transcript)
        correction = correction_of(score) if score.get("history") or "edited" in verdict.details else None
    if verdict is None:
        broke = Ungraded(cause=Cause.RUN_FAILED, message=transcript.reason)
        verdict = NOT_JUDGED if transcript.is_whole else broke
    return Epoch(verdict, transcript, reward, _tokens(sample, model), correction, sample.get("started_at"))


def _bare(epoch: Epoch) -> Epoch:
    assert epoch.transcript
    scenario = {"category": epoch.transcript.scenario.get("category")}
    details = {name: value for name, value in epoch.verdict.details.items() if name != "judgment"}
    return replace(
        epoch,
        verdict=epoch.verdict.model_copy(update={"details": details}),
        transcript=replace(epoch.transcript, scenario=scenario, turns=[], images=[]),
    )


def _tokens(sample: Json, model: str) -> dict[str, int]:
    store = sample.get("store") or {}
    if counted := (store.get(STORE_KEY) or {}).get("tokens") or store.get(RESULT_KEY):
        return {name: count or 0 for name, count in counted.items() if name.endswith("put_tokens")}
    usage = (
        (sample.get("role_usage") or {}).get("target") or (sample.get("model_usage") or {}).get(model) or {}
    )
    read = ("input_tokens", "input_tokens_cache_read", "input_tokens_cache_write")
    return {
        "target_input_tokens": sum(usage.get(kind) or 0 for kind in read),
        "target_output_tokens": usage.get("output_tokens") or 0,
    }


def _note_settings(log: Log, sample: Json) -> None:
    from_upstream = RESULT_KEY in (sample.get("store") or {})
    if not log.is_audit and (from_upstream or SCENARIO_KEY in (sample.get("metadata") or {})):
        arguments = log.spec.get("task_args") or {}
        chosen = {name: arguments.get(name) for name in _TARGET_SETTINGS}
        generation = log.spec.get("model_generate_config") or {}
        chosen |= {
            name: generation.get(name) for name in ("temperature", "reasoning_effort", "system_message")
        }
        chosen |= {"solver": log.spec.get("solver"), "endpoint": log.spec.get("model_base_url")}
        log.settings |= {name: v if isinstance(v, str) else json.dumps(v) for name, v in chosen.items()}
    # After a regrade the header still names the old grader, so ask the scores.
    if "grader" in log.settings:
        return
    metadata = (latest_judge_score(sample.get("scores") or {}) or {}).get("metadata") or {}
    if "grader" in metadata:
        log.settings |= {name: str(metadata[name]) for name in ("judge", "grader") if name in metadata}
    elif from_upstream and isinstance(role := (log.spec.get("model_roles") or {}).get("grader"), dict):
        arguments = log.spec.get("task_args") or {}
        judge = arguments.get("judge") or ("default" if arguments else "unknown")
        log.settings |= {"judge": str(judge), "grader": role["model"]}


def _add_absent(log: Log) -> None:
    """Give every planned attempt a place, so that coverage counts those that never ran."""
    config, dataset = log.spec.get("config") or {}, log.spec.get("dataset") or {}
    planned = [str(name) for name in dataset.get("sample_ids") or ()]
    if strangers := log.samples.keys() - set(planned):
        # Some writers number the header's ids, whatever the samples are called. Their count still holds.
        unmatched = [name for name in planned if name not in log.samples]
        planned = [name for name in planned if name in log.samples] + unmatched[len(strangers) :]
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
        error = " ".join(own_words((log.header.get("error") or {}).get("message") or "").split())[:300]
        return f"the eval {_UNFINISHED[status]}{f' ({error})' if error else ''}, and the log holds {held}"
    if not present and (log.spec.get("config") or {}).get("log_samples") is False:
        return "the eval ran with --no-log-samples, so the log holds no samples"
    if not present:
        return "the eval finished, but its samples were left out of the file, so the log holds no samples"
    return f"the log holds {held}" if present < planned else None
