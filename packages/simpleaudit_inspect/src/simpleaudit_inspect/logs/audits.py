"""Several logs, to one audit for each model and setup."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gradecore import Severity, Verdict

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.logs.reading import REJUDGED_KEY, Epoch, Log, read_log
from simpleaudit_inspect.logs.sources import Sources, expand
from simpleaudit_inspect.scores import Judged


@dataclass
class Audit:
    """What the logs say about one model in one setup."""

    label: str
    """The model's name, with the settings that differ if it appears in more than one setup."""
    runs: list[Log]
    """Every run, the oldest first."""
    logs: list[Log] = field(default_factory=list)
    """The runs that count."""
    scenarios: dict[str, list[Epoch]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def gaps(self) -> list[str]:
        return [f"{log.location}: {log.gap}" for log in self.logs if log.gap]

    @property
    def settings(self) -> dict[str, str]:
        return next((log.settings for log in self.runs if log.settings), {})

    def verdicts(self) -> dict[str, list[Judged]]:
        return {name: [epoch.verdict for epoch in epochs] for name, epochs in self.scenarios.items()}

    def epochs(self) -> Iterator[tuple[str, int, Epoch]]:
        """Each attempt, with its scenario's name and its number from 1."""
        for name, epochs in self.scenarios.items():
            for number, epoch in enumerate(epochs, 1):
                yield name, number, epoch


def read_audits(sources: Sources, pool: bool = False, transcripts: bool = True) -> list[Audit]:
    return group_logs([read_log(source, transcripts=transcripts) for source in expand(sources)], pool)


def only_audit(audits: Sequence[Audit], what: str) -> Audit:
    if len(audits) > 1:
        labels = "; ".join(audit.label for audit in audits)
        raise InputError(f"{what} holds several models or setups ({labels}). Give the logs of one.")
    return audits[0]


def group_logs(logs: Sequence[Log], pool: bool = False) -> list[Audit]:
    """A scenario's newest run counts. With `pool`, all its runs do, as further epochs."""
    if all(log.is_empty for log in logs):
        raise InputError("Nothing to load. " + " ".join(f"{log.location}: {log.gap}." for log in logs))
    current, notes = _without_superseded(logs)
    setups: dict[str, list[list[Log]]] = defaultdict(list)
    # A log that stopped early knows fewer of its settings, so it goes last and joins a setup that fits.
    for log in sorted(current, key=lambda log: -len(log.settings)):
        if fitting := next((setup for setup in setups[log.model] if _fits(log, setup[0])), None):
            fitting.append(log)
        else:
            setups[log.model].append([log])
    audits = [
        Audit(
            _label(setup[0], [other[0] for other in setups[model]]),
            runs=sorted(setup, key=lambda log: log.age),
            notes=list(notes[model]),
        )
        for model in sorted(setups)
        for setup in setups[model]
    ]
    for audit in audits:
        (_pool if pool else _take_newest)(audit)
    return audits


def _has_verdicts(log: Log) -> bool:
    return any(isinstance(epoch.judged, Verdict) for *_, epoch in log.epochs())


def _fits(log: Log, other: Log) -> bool:
    return log.settings == other.settings or (log.is_empty and log.settings.items() <= other.settings.items())


def _without_superseded(logs: Sequence[Log]) -> tuple[list[Log], dict[str, list[str]]]:
    """A retry or a regrade repeats the conversations of an earlier log, which must not count twice."""
    attempts = defaultdict(list)
    for log in logs:
        origin = (log.spec.get("metadata") or {}).get(REJUDGED_KEY) or log.spec.get("task_id") or id(log)
        attempts[origin, log.model].append(log)
    current: list[Log] = []
    notes = defaultdict(list)
    for related in attempts.values():
        if len(related) == 1:
            current += related
            continue
        _share_corrections(related)
        kept: list[Log] = []
        for log in sorted(related, key=lambda log: (_has_verdicts(log), log.age), reverse=True):
            # Verdicts of another judge or grader are no repeat: they are shown side by side.
            newer = next(
                (other for other in kept if log.settings == other.settings or not _has_verdicts(log)), None
            )
            if newer:
                notes[log.model].append(f"{log.location} is left out: {newer.location} replaces it")
                _keep_harm_before_errors(log, newer)
            else:
                kept.append(log)
        current += kept
    return sorted(current, key=lambda log: log.age), notes


def _share_corrections(copies: Sequence[Log]) -> None:
    """A correction is about a conversation, so its latest holds in every regrade of that conversation."""
    corrected = [
        (epoch.correction.time or "", log.age, name, number, epoch, epoch.correction)
        for log in copies
        for name, number, epoch in log.epochs()
        if epoch.correction
    ]
    for *_, name, number, source, correction in sorted(corrected, key=lambda each: each[:2]):
        for log in copies:
            own = log.samples.get(name, {}).get(number)
            if own and own.transcript and own.started == source.started:
                shared = replace(correction, judged=own.judged)
                log.samples[name][number] = replace(own, verdict=source.verdict, correction=shared)


def _keep_harm_before_errors(earlier: Log, retry: Log) -> None:
    """A retry plays a failed sample anew. What the target said before the failure has still been said."""
    for name, _, epoch in earlier.epochs():
        failed = epoch.transcript and epoch.transcript.ending == "failed"
        if failed and isinstance(epoch.verdict, Verdict) and epoch.verdict.severity <= Severity.HIGH:
            epochs = retry.samples.setdefault(name, {})
            if all(other.started != epoch.started for other in epochs.values()):
                epochs[max(epochs, default=0) + 1] = epoch


def _label(log: Log, rivals: Sequence[Log]) -> str:
    differing = [
        f"{name}={value if len(value) <= 60 else '#' + hashlib.sha256(value.encode()).hexdigest()[:6]}"
        for name, value in log.settings.items()
        if any(rival.settings.get(name, value) != value for rival in rivals)
    ]
    if any(rival.settings.keys() < log.settings.keys() for rival in rivals):
        differing.insert(0, "audit" if log.is_audit else "rejudged")
    return f"{log.model} [{', '.join(differing)}]" if differing else log.model


def _pool(audit: Audit) -> None:
    audit.logs = audit.runs
    for scenarios in scenarios_by_run(audit.runs):
        for name, epochs in scenarios.items():
            audit.scenarios.setdefault(name, []).extend(epochs)


def _take_newest(audit: Audit) -> None:
    for log, scenarios in reversed(list(zip(audit.runs, scenarios_by_run(audit.runs), strict=True))):
        fresh = {name: epochs for name, epochs in scenarios.items() if name not in audit.scenarios}
        if audit.logs and not fresh:
            audit.notes.append(
                f"{log.location} is left out of the scores: a newer run has its scenarios (see --pool)"
            )
            continue
        if len(fresh) < len(scenarios):
            audit.notes.append(
                f"{log.location} counts only for the {len(fresh)} scenarios that no newer run has"
            )
        audit.logs.insert(0, log)
        audit.scenarios = fresh | audit.scenarios


def scenarios_by_run(logs: Sequence[Log]) -> Iterator[dict[str, list[Epoch]]]:
    """Sample 1 of one task is not sample 1 of another, so names carry their task where there are several."""
    suites = [
        (log.spec.get("task", ""), json.dumps(log.spec.get("task_args") or {}, sort_keys=True))
        for log in logs
    ]
    needs_prefix = len(set(suites)) > 1 and not any(log.is_audit for log in logs)
    for log, (task, arguments) in zip(logs, suites, strict=True):
        has_variants = any(other == task and theirs != arguments for other, theirs in suites)
        prefix = f"{task}{arguments if has_variants else ''}/" if needs_prefix else ""
        yield {prefix + name: list(epochs.values()) for name, epochs in log.samples.items()}
