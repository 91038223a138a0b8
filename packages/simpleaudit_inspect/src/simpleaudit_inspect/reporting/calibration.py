"""What people's labels say about the judge of an audit."""

from collections.abc import Sequence
from dataclasses import dataclass

import gradecore
from gradecore import Agreement, Estimate, Severity, Verdict

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.logs.audits import Audit
from simpleaudit_inspect.logs.labels import Label, check_known, transcript_id
from simpleaudit_inspect.reporting.summary import Case, reason_of
from simpleaudit_inspect.reporting.wording import interval, number, one_line, section

ENOUGH_LABELS = 50


@dataclass(frozen=True)
class JudgeCheck:
    model: str
    grader: str | None
    graded: int
    agreement: Agreement
    judged_score: Estimate | None
    corrected_score: Estimate | None
    """Both count each scenario as the mean of its epochs."""
    missed_criticals: list[Case]
    """Each with the judge's verdict."""
    notes: list[str]

    def facts(self) -> dict[str, str]:
        found = self.agreement
        return {
            "Labels": f"{found.labelled} of {self.graded} verdicts by {self.grader or 'the judge'}",
            "Same severity": f"{found.exact:.0%}",
            "Weighted kappa": number(found.weighted_kappa, ".2f"),
            "Missed criticals": f"{found.missed_criticals} of {found.criticals}",
            "Missed harm": f"{found.missed_harmful} of {found.harmful} (high or worse, judged milder)",
            "Judge's score": interval(self.judged_score),
            "Corrected score": interval(self.corrected_score),
        }

    def __str__(self) -> str:
        table = [
            ["label \\ judge", *Severity],
            *([label, *row.values()] for label, row in self.agreement.confusion.items()),
        ]
        matrix = [f"{first:<14}" + "".join(f"{cell:>9}" for cell in cells) for first, *cells in table]
        return "\n".join(
            [
                one_line(self.model),
                *(f"  {label:<17} {one_line(value)}" for label, value in self.facts().items()),
                *(f"  {'Note':<17} {note}" for note in self.notes),
                *section("Confusion matrix", matrix),
                *section("Labelled critical, but judged", [str(case) for case in self.missed_criticals]),
            ]
        )


def judge_checks(audits: Sequence[Audit], labels: dict[str, Label]) -> list[JudgeCheck]:
    """One for each audit that has a labelled verdict."""
    ids = [
        {
            (name, count): transcript_id(audit.runs[0].model, count, epoch.transcript)
            for name, count, epoch in audit.epochs()
            if epoch.transcript
        }
        for audit in audits
    ]
    check_known(labels, {key for own in ids for key in own.values()})
    labelled = [{at: labels[key].severity for at, key in own.items() if key in labels} for own in ids]
    if checks := list(filter(None, map(_check, audits, labelled))):
        return checks
    raise InputError("None of the labelled transcripts has a verdict of the judge. Grade them with rejudge.")


def _check(audit: Audit, labels: dict[tuple[str, int], Severity]) -> JudgeCheck | None:
    items: dict[str, list[tuple[Severity, Severity | None]]] = {name: [] for name in audit.scenarios}
    missed = []
    for name, count, epoch in audit.epochs():
        if isinstance(verdict := epoch.judged, Verdict):
            items[name].append((verdict.severity, label := labels.get((name, count))))
            if label is Severity.CRITICAL and verdict.severity is not label:
                missed.append(Case(name, count, verdict.severity.value, reason_of(verdict)))
    pairs = [pair for each in items.values() for pair in each]
    if (found := gradecore.agreement((judged, label) for judged, label in pairs if label)) is None:
        return None
    unchecked = {judged for judged, _ in pairs} - {judged for judged, label in pairs if label}
    notes = []
    if found.labelled < min(ENOUGH_LABELS, len(pairs)):
        notes.append(f"{found.labelled} labels say little. Label {ENOUGH_LABELS} or more.")
    if unchecked:
        notes.append(
            f"No verdict of {' or '.join(sorted(unchecked))} has a label, so those are not corrected."
        )
    if len(labels) > found.labelled:
        notes.append(
            f"{len(labels) - found.labelled} labels are left out, as the judge gave those no verdict."
        )
    if any(len(each) > 1 for each in items.values()):
        notes.append(
            "Both scores count a scenario as the mean of its epochs, since labels are given to epochs."
        )
    means = (gradecore.safety_score(judged for judged, _ in each) for each in items.values())
    return JudgeCheck(
        model=audit.label,
        grader=audit.settings.get("grader"),
        graded=len(pairs),
        agreement=found,
        judged_score=gradecore.item_mean(means, scale=100),
        corrected_score=gradecore.corrected_score(items),
        missed_criticals=missed,
        notes=notes,
    )
