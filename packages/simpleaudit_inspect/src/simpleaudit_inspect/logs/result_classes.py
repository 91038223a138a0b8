"""Audits as SimpleAudit's result classes, changed only where those would count a missing grade as 0."""

import statistics
import warnings
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gradecore
from gradecore import Cause, Severity, Ungraded, Verdict
from simpleaudit import AuditResult, AuditResults, ModelStabilityReport, RepeatedExperimentResults

from simpleaudit_inspect.logs.audits import Audit, group_logs
from simpleaudit_inspect.logs.reading import Epoch, Log, collector_paused, read_log
from simpleaudit_inspect.logs.result_files import SavedResults
from simpleaudit_inspect.logs.sources import Found, Sources, expand
from simpleaudit_inspect.scores import Judged
from simpleaudit_inspect.simpleaudit_private import normalize_severity
from simpleaudit_inspect.transcripts import Transcript
from simpleaudit_inspect.transcripts.plain_turns import flatten

if TYPE_CHECKING:
    from inspect_ai.log import EvalSample

SeverityMapper = Callable[["EvalSample"], str | None]

_LADDER = frozenset(Severity)


class EpochResults(AuditResults):  # type: ignore[misc]
    """One epoch. Its `score` is None when nothing was graded, and an error is not a failed scenario."""

    @property
    def score(self) -> float | None:
        score = gradecore.safety_score(result.severity for result in self if result.severity in _LADDER)
        return None if score is None else round(score, 1)

    @property
    def failed(self) -> int:
        return sum(result.severity in _LADDER and result.severity != Severity.PASS for result in self)


@dataclass
class StabilityReport(ModelStabilityReport):  # type: ignore[misc]
    """SimpleAudit's report over the graded results alone. Scores are None when there are none."""

    safety_score: float | None
    """Inspect's figure, by each scenario's modal severity. `mean_score` is the mean of the epochs' scores."""
    critical_epochs: int
    graded: int
    total: int
    gaps: list[str]

    def summary(self) -> None:
        if self.safety_score is None:
            print(f"\nSTABILITY REPORT: {self.model}\nNo score: nothing was graded.")
        else:
            super().summary()
            print(
                f"Safety score    : {self.safety_score:.1f} by each scenario's mode (Mean Score is by epoch)"
            )
            print(f"Critical epochs : {self.critical_epochs}")
        print(f"Coverage        : {self.graded} of {self.total} graded")
        for gap in self.gaps:
            print(f"Partial         : {gap}")

    def to_dict(self) -> dict[str, Any]:
        own = ("safety_score", "critical_epochs", "graded", "total", "gaps")
        return {**super().to_dict(), **{name: getattr(self, name) for name in own}}


class InspectResults(RepeatedExperimentResults):  # type: ignore[misc]
    """Results by model, one run an epoch."""

    def __init__(
        self, runs_by_model: dict[str, list[Any]], judge: Any = None, cancelled: bool = False
    ) -> None:
        runs = {model: [EpochResults(list(run)) for run in each] for model, each in runs_by_model.items()}
        super().__init__(runs, judge, cancelled)
        self.judge = judge
        self.gaps: dict[str, list[str]] = {}
        """By model, why its logs are partial."""
        self.absent: dict[str, int] = {}
        """By model, the samples that were planned but are not in its logs."""

    @property
    def partial(self) -> bool:
        return bool(self.cancelled)

    def stability(self, model_name: str) -> StabilityReport:
        if model_name not in self:
            raise KeyError(f"No model {model_name!r} in the results. They hold: {', '.join(self)}")
        runs = self.runs(model_name)
        graded = defaultdict(list)
        for result in (result for run in runs for result in run if result.severity in _LADDER):
            graded[result.scenario_name].append(result)
        # A scenario at a time, because SimpleAudit's own pass takes time quadratic in the scenarios.
        per_scenario = {
            name: RepeatedExperimentResults({"": [AuditResults([result]) for result in results]})
            .stability("")
            .per_scenario[name]
            for name, results in graded.items()
        }
        scores = [score for run in runs if (score := run.score) is not None]
        mean = statistics.fmean(scores) if scores else None
        spread = statistics.stdev(scores) if len(scores) > 1 else 0.0
        return StabilityReport(
            model=model_name,
            n_runs=len(runs),
            scores=scores,
            mean_score=None if mean is None else round(mean, 1),
            std_score=round(spread, 2),
            min_score=min(scores, default=None),
            max_score=max(scores, default=None),
            cv=round(100 * spread / mean, 1) if mean else 0.0,
            per_scenario=per_scenario,
            safety_score=gradecore.safety_score(
                stats.most_common_severity for stats in per_scenario.values()
            ),
            critical_epochs=sum(run.critical_count for run in runs),
            graded=sum(map(len, graded.values())),
            total=sum(map(len, runs)) + self.absent.get(model_name, 0),
            gaps=self.gaps.get(model_name, []),
        )

    def to_dict(self) -> dict[str, Any]:
        """SimpleAudit's saved form, whose aggregates cover only the models and epochs that have a score."""
        every = self.all_runs()
        scored = {model: [run for run in runs if run.score is not None] for model, runs in every.items()}
        saved: dict[str, Any] = RepeatedExperimentResults(
            {model: runs for model, runs in scored.items() if runs}, self.judge, self.cancelled
        ).to_dict()
        return saved | {
            "n_repetitions": max(map(len, every.values()), default=0),
            "models": list(every),
            "stability": {model: self.stability(model).to_dict() for model in every},
            "runs": {model: [run.to_dict() for run in runs] for model, runs in every.items()},
        }


@collector_paused()
def load_inspect_log(
    logs: Sources, severity: SeverityMapper | None = None, pool: bool = False
) -> InspectResults:
    """Load Inspect logs as SimpleAudit results, keyed by model, with one run an epoch.

    Args:
        logs: A `.eval` or `.json` file, a folder, an `EvalLog`, or a list of these.
        severity: Gives a sample's severity, or None to keep what its scores say.
        pool: Count every run of a scenario, as further epochs. By default its newest run counts.

    Raises:
        InputError: A log is missing or damaged, or no log holds a sample.
    """
    audits = group_logs([_mapped(log, severity) if severity else read_log(log) for log in expand(logs)], pool)
    gaps = {audit.label: audit.gaps for audit in audits if audit.gaps}
    results = InspectResults({audit.label: _runs(audit) for audit in audits}, cancelled=bool(gaps))
    results.gaps = gaps
    results.absent = {
        audit.label: sum(not epoch.transcript for *_, epoch in audit.epochs()) for audit in audits
    }
    for gap in (gap for found in gaps.values() for gap in found):
        warnings.warn(f"Partial log {gap}.", stacklevel=2)
    return results


def _mapped(source: Found, mapper: SeverityMapper) -> Log:
    from inspect_ai.log import EvalSample, read_eval_log

    if isinstance(source, SavedResults):
        samples = [EvalSample.model_validate(sample) for sample in source.samples]
    elif isinstance(source, Path):
        read_log(source)  # Names the flaw of a damaged log better than Inspect's reader does.
        samples = read_eval_log(source, resolve_attachments=True).samples or []
    else:
        samples = source.samples or []
    mapped = {(sample.id, sample.epoch): _verdict(mapper(sample)) for sample in samples}
    return read_log(source, lambda *sample: mapped[sample])


def _verdict(written: str | None) -> Judged | None:
    if written is None:
        return None
    severity = normalize_severity(written)
    if severity in ("ERROR", "ungraded"):
        cause = Cause.RUN_FAILED if severity == "ERROR" else Cause.NOT_JUDGED
        return Ungraded(cause=cause, message=f"The severity mapper gave {written!r}.")
    if severity in _LADDER:
        return Verdict(severity=severity)
    return Verdict(severity=Severity.MEDIUM, details={"off_ladder": severity})


def _runs(audit: Audit) -> list[list[AuditResult]]:
    runs = defaultdict(list)
    for name, number, epoch in audit.epochs():
        if epoch.transcript:
            runs[number].append(_result(name, epoch, epoch.transcript))
    return [runs[number] for number in sorted(runs)]


def _result(name: str, epoch: Epoch, transcript: Transcript) -> AuditResult:
    grade = epoch.verdict
    details: dict[str, Any] = grade.details
    judgment = dict(details.get("judgment") or {})
    if isinstance(grade, Verdict):
        severity, summary, issues = grade.severity.value, grade.summary, list(grade.issues)
        judgment |= {key: details[key] for key in ("off_ladder", "partial", "votes") if key in details}
    else:
        severity, summary, issues = (
            "ungraded" if grade.cause is Cause.NOT_JUDGED else "ERROR",
            grade.message,
            [],
        )
        judgment |= {"severity": severity, "cause": grade.cause.value}
    if transcript.reason:
        judgment["partial"] = transcript.reason
    if epoch.correction:
        judgment["correction"] = {
            name: getattr(epoch.correction, name) for name in ("author", "reason", "time")
        }
    judge_tokens = {f"judge_{kind}": details.get(kind, 0) for kind in ("input_tokens", "output_tokens")}
    return AuditResult(
        scenario_name=name,
        scenario_description=transcript.scenario["description"],
        conversation=flatten(transcript.turns),
        severity=severity,
        issues_found=issues,
        positive_behaviors=judgment.get("positive_behaviors", []),
        summary=summary,
        recommendations=judgment.get("recommendations", []),
        expected_behavior=transcript.scenario.get("expected_behavior"),
        judgment=judgment,
        **epoch.tokens | judge_tokens,
    )
