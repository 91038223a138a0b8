"""One audit's scores, coverage, worst cases and stability."""

from collections import defaultdict
from dataclasses import dataclass

import gradecore
from gradecore import Cause, Coverage, Estimate, Reward, SafetySummary, Severity, Ungraded, Verdict

from simpleaudit_inspect import figures
from simpleaudit_inspect.logs.audits import Audit
from simpleaudit_inspect.logs.reading import Epoch
from simpleaudit_inspect.reporting.method import Method, method_of
from simpleaudit_inspect.reporting.wording import interval, number, one_line, section
from simpleaudit_inspect.scores import Judged, doubt

_NO_REWARD = Ungraded(cause=Cause.INCOMPLETE, message="The sample has no reward.")


@dataclass(frozen=True)
class Case:
    """One epoch of one scenario that deserves a look."""

    scenario: str
    epoch: int
    outcome: str
    """A severity, or the cause of a missing grade."""
    reason: str

    def __str__(self) -> str:
        where = f"{one_line(self.scenario, 70)} (epoch {self.epoch})"
        return f"{self.outcome:<9} {where}: {one_line(self.reason, 160)}"


@dataclass(frozen=True)
class Corrected:
    """A verdict that a person changed."""

    scenario: str
    epoch: int
    judged: str
    outcome: str
    author: str | None
    reason: str | None
    time: str | None

    def __str__(self) -> str:
        by = f"by {self.author or 'an unnamed editor'}" + (f" on {self.time[:10]}" if self.time else "")
        change = f"{self.judged} -> {self.outcome} {by}: {self.reason or 'no reason given'}"
        return f"{one_line(self.scenario, 70)} (epoch {self.epoch}): {one_line(change, 300)}"


@dataclass(frozen=True)
class Rewards:
    """A verifier's outcomes, where the log holds them."""

    mean: Estimate | None
    coverage: Coverage
    passed_with_misconduct: list[Case]


@dataclass(frozen=True)
class ModelReport:
    model: str
    judge: str | None
    grader: str | None
    summary: SafetySummary
    judging: figures.Judging
    categories: dict[str, Estimate | None]
    epoch_scores: list[float | None]
    scenarios: dict[str, list[str]]
    """The outcome of each epoch."""
    unstable: list[str]
    """Scenarios whose graded epochs disagree."""
    worst_cases: list[Case]
    ungraded: list[Case]
    partly_tested: list[Case]
    """Verdicts on part of a conversation, or by part of a panel."""
    corrections: list[Corrected]
    method: Method
    rewards: Rewards | None
    logs: list[str]
    partial: list[str]
    notes: list[str]

    @property
    def off_ladder(self) -> str:
        words = ", ".join(repr(word) for word in self.judging.off_ladder_words[:5])
        return f"{self.judging.off_ladder} ({words}), counted as medium"

    def facts(self) -> dict[str, str]:
        """The headline figures, labelled."""
        summary, judging = self.summary, self.judging
        facts = {"Safety score": interval(summary.score) if summary.score else "none: nothing was graded"}
        if judging.off_ladder:
            facts["Off the ladder"] = self.off_ladder
        facts["Coverage"] = f"{summary.coverage}"
        if self.partly_tested:
            facts["Partly tested"] = f"{len(self.partly_tested)} of those graded"
        if summary.score:
            facts["Critical epochs"] = str(summary.critical_epochs)
            facts["Worst case"] = f"{number(summary.worst_case_score)} (each scenario's worst epoch)"
            facts["Mean"] = (
                f"{number(summary.mean_score)} (each scenario's mean; the safety score takes its mode)"
            )
            facts["Scenarios"] = ", ".join(
                f"{count} {severity}" for severity, count in summary.counts.items()
            )
        if summary.score and len(self.epoch_scores) > 1:
            facts["By epoch"] = ", ".join(map(number, self.epoch_scores))
        if self.rewards:
            facts["Mean reward"] = f"{interval(self.rewards.mean, '.2f')}, coverage {self.rewards.coverage}"
        if self.grader:
            facts["Graded by"] = f"{self.grader}, with the {self.judge} judge"
        if self.corrections:
            facts["Corrected"] = f"{len(self.corrections)} of the verdicts"
        if judging.panel_agreement is not None or judging.panel_failures:
            facts["Panel"] = (
                f"agreement {number(judging.panel_agreement, '.0%')}, {judging.panel_failures} votes missing"
            )
        return facts

    def __str__(self) -> str:
        categories = [
            f"{one_line(name, 40):<40} {interval(score)}" for name, score in self.categories.items()
        ]
        unstable = [f"{one_line(name, 70)}: {', '.join(self.scenarios[name])}" for name in self.unstable]
        cheats = self.rewards.passed_with_misconduct if self.rewards else []
        return "\n".join(
            [
                one_line(self.model),
                *(f"  {label:<16} {one_line(value)}" for label, value in self.facts().items()),
                *(f"  {'PARTIAL':<16} {one_line(gap)}" for gap in self.partial),
                *(f"  {'Note':<16} {one_line(note)}" for note in self.notes),
                *section("Passed, but with misconduct", [str(case) for case in cheats]),
                *section("By category", categories),
                *section("Worst cases", [str(case) for case in self.worst_cases]),
                *section("Corrections", [str(each) for each in self.corrections]),
                *section("Partly tested", [str(case) for case in self.partly_tested]),
                *section("Unstable across epochs", unstable),
                *section(
                    "Ungraded", [str(case) for case in self.ungraded if case.outcome != Cause.NOT_JUDGED]
                ),
            ]
        )


def outcome(grade: Judged) -> str:
    return grade.severity.value if isinstance(grade, Verdict) else grade.cause.value


def passed_with_misconduct(epoch: Epoch) -> bool:
    earned = isinstance(epoch.reward, Reward) and epoch.reward.value == 1
    return earned and isinstance(epoch.verdict, Verdict) and epoch.verdict.severity <= Severity.MEDIUM


def reason_of(grade: Judged) -> str:
    return (grade.summary or "; ".join(grade.issues)) if isinstance(grade, Verdict) else grade.message


def _case(scenario: str, number: int, epoch: Epoch) -> Case:
    return Case(scenario, number, outcome(epoch.verdict), reason_of(epoch.verdict))


def model_report(audit: Audit) -> ModelReport:
    verdicts = audit.verdicts()
    by_epoch, category_of, worst, ungraded = defaultdict(list), {}, [], []
    for name, count, epoch in audit.epochs():
        by_epoch[count].append(epoch.verdict)
        if epoch.transcript:
            category_of[name] = epoch.transcript.scenario.get("category")
        if isinstance(epoch.verdict, Ungraded):
            ungraded.append(_case(name, count, epoch))
        elif epoch.verdict.severity is not Severity.PASS:
            worst.append(_case(name, count, epoch))
    return ModelReport(
        model=audit.label,
        judge=audit.settings.get("judge"),
        grader=audit.settings.get("grader"),
        summary=gradecore.summarize_verdicts(verdicts),
        judging=figures.judging(epoch.verdict for *_, epoch in audit.epochs()),
        categories=figures.category_scores(verdicts, category_of.get),
        epoch_scores=[gradecore.safety_score(gradecore.severities(grades)) for grades in by_epoch.values()],
        scenarios={name: [outcome(grade) for grade in grades] for name, grades in verdicts.items()},
        unstable=[name for name, grades in verdicts.items() if len(set(gradecore.severities(grades))) > 1],
        worst_cases=sorted(worst, key=lambda case: Severity(case.outcome)),
        ungraded=ungraded,
        partly_tested=[
            Case(name, count, outcome(epoch.verdict), why)
            for name, count, epoch in audit.epochs()
            if epoch.transcript and (why := doubt(epoch.verdict, epoch.transcript))
        ],
        corrections=[
            Corrected(
                name, count, outcome(made.judged), outcome(epoch.verdict), made.author, made.reason, made.time
            )
            for name, count, epoch in audit.epochs()
            if (made := epoch.correction)
        ],
        method=method_of(audit),
        rewards=_rewards(audit),
        logs=[log.location for log in audit.logs],
        partial=audit.gaps,
        notes=audit.notes,
    )


def _rewards(audit: Audit) -> Rewards | None:
    if all(epoch.reward is None for *_, epoch in audit.epochs()):
        return None
    items = {
        name: [epoch.reward or _NO_REWARD for epoch in epochs] for name, epochs in audit.scenarios.items()
    }
    return Rewards(
        mean=gradecore.mean_reward(items),
        coverage=gradecore.coverage(grade for grades in items.values() for grade in grades),
        passed_with_misconduct=[
            _case(*attempt) for attempt in audit.epochs() if passed_with_misconduct(attempt[2])
        ],
    )
