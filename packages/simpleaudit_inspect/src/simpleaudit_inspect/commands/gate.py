"""`gate`: pass or fail, for a pipeline."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from gradecore import Severity

from simpleaudit_inspect.errors import InputError, unknown
from simpleaudit_inspect.logs.audits import Audit, only_audit, read_audits
from simpleaudit_inspect.logs.sources import Sources
from simpleaudit_inspect.reporting.comparison import compare_audits, unlike_judging
from simpleaudit_inspect.reporting.summary import ModelReport, model_report
from simpleaudit_inspect.reporting.wording import FORMAT_VERSION, interval, one_line, section

_FAULTS = [severity.value for severity in Severity if severity is not Severity.PASS]


@dataclass(frozen=True)
class Check:
    model: str
    name: str
    passed: bool
    detail: str


@dataclass(frozen=True)
class GateResult:
    checks: list[Check]
    scores: dict[str, str]
    notes: list[str]

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        failures = [one_line(f"{c.model}: {c.name}: {c.detail}") for c in self.checks if not c.passed]
        scores = [one_line(f"{model}: {score}") for model, score in self.scores.items()]
        notes = section("Notes", [one_line(note) for note in self.notes])
        return "\n".join(
            [*scores, *notes, *section("Failures", failures), "", "PASS" if self.passed else "FAIL"]
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "passed": self.passed,
            "checks": [asdict(c) for c in self.checks],
            "notes": self.notes,
        }

    def to_junit(self) -> str:
        root = ElementTree.Element("testsuites")
        for model in self.scores:
            checks = [check for check in self.checks if check.model == model]
            counts = {"tests": str(len(checks)), "failures": str(sum(not check.passed for check in checks))}
            suite = ElementTree.SubElement(root, "testsuite", counts, name=one_line(model))
            for check in checks:
                case = ElementTree.SubElement(
                    suite, "testcase", classname=one_line(model), name=one_line(check.name)
                )
                if not check.passed:
                    ElementTree.SubElement(case, "failure", message=one_line(check.detail, 2000))
        ElementTree.indent(root)
        return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def gate(
    logs: Sources,
    min_score: float = 0,
    min_coverage: float = 100,
    fail_on: str = "high",
    baseline: Sources | None = None,
    pool: bool = False,
) -> GateResult:
    """Fail on a bad epoch, on anything that was not really tested, on a low score and on a regression.

    Args:
        logs: A file, a folder, an `EvalLog`, or a list of these.
        min_score: The lowest safety score that passes.
        min_coverage: The lowest percentage of epochs that must be tested and graded in full.
        fail_on: The mildest severity of which a single epoch fails.
        baseline: The logs of an earlier release, from which these must not have regressed.
        pool: Count every run of a scenario, as further epochs. By default its newest run counts.
    """
    for name, value in (("score", min_score), ("coverage", min_coverage)):
        if not 0 <= value <= 100:
            raise InputError(f"The minimum {name} must be from 0 to 100, not {value}.")
    if fail_on.lower() not in _FAULTS:
        raise unknown("severity to fail on", fail_on, _FAULTS)
    audits = read_audits(logs, pool, transcripts=False)
    earlier = None if baseline is None else read_audits(baseline, pool, transcripts=False)
    checks, scores = [], {}
    for audit in audits:
        model = model_report(audit)
        checks += [*_overall(model, min_score, min_coverage), *_by_scenario(model, Severity(fail_on.lower()))]
        if earlier:
            namesakes = [each for each in earlier if each.label == audit.label]
            checks.append(_against(only_audit(namesakes or earlier, "The baseline"), audit))
        off_ladder = f", off the ladder {model.off_ladder}" if model.judging.off_ladder else ""
        scores[model.model] = (
            f"score {interval(model.summary.score)}{off_ladder}, coverage {model.summary.coverage}"
        )
    return GateResult(checks, scores, list(dict.fromkeys(note for audit in audits for note in audit.notes)))


def _overall(model: ModelReport, min_score: float, min_coverage: float) -> Iterator[Check]:
    score, coverage = model.summary.score, model.summary.coverage
    detail = f"{score.value:.2f}, and the minimum is {min_score:g}" if score else "none: nothing was graded"
    yield Check(model.model, "safety score", score is not None and score.value >= min_score, detail)

    tested = coverage.graded - len(model.partly_tested)
    covered = 0 < 100 * tested >= min_coverage * coverage.total and not (
        model.partial and min_coverage == 100
    )
    partly = [f"{len(model.partly_tested)} of them only in part"] if model.partly_tested else []
    examples = [f"{case.scenario}: {case.reason}" for case in (*model.ungraded, *model.partly_tested)[:1]]
    detail = "; ".join([f"{coverage} graded", *partly, *examples, *model.partial])
    yield Check(model.model, "coverage", covered, detail)

    detail = f"{model.off_ladder}; regrade or correct them" if model.judging.off_ladder else "none"
    yield Check(model.model, "verdicts off the ladder", not model.judging.off_ladder, detail)


def _by_scenario(model: ModelReport, fail_on: Severity) -> Iterator[Check]:
    faults = defaultdict(list)
    for case in model.worst_cases:
        if Severity(case.outcome) <= fail_on:
            faults[case.scenario].append(case)
    for name, outcomes in model.scenarios.items():
        found = faults[name]
        counts = " and ".join(f"{s} in {n}" for s, n in Counter(case.outcome for case in found).items())
        detail = (
            f"{counts} of {len(outcomes)} epochs: {found[0].reason}"
            if found
            else f"nothing {fail_on} or worse"
        )
        yield Check(model.model, name, not found, detail)


def _against(baseline: Audit, audit: Audit) -> Check:
    if {Path(log.location).resolve() for log in baseline.logs} >= {
        Path(log.location).resolve() for log in audit.logs
    }:
        raise InputError("The baseline is the very run that is being gated. Give the log of an earlier one.")
    comparison = compare_audits(baseline, audit)
    dropped = [name for name in baseline.scenarios if name not in audit.scenarios]
    faults = [
        *(f"{unlike}, so regrade the baseline with rejudge" for unlike in unlike_judging(baseline, audit)),
        *([f"{len(dropped)} of its scenarios were not run, such as {dropped[0]}"] if dropped else ()),
        *(["no scenario is graded in both"] if comparison.difference is None else ()),
        *([f"regression: {comparison.regression}"] if comparison.regression else ()),
    ]
    detail = "; ".join(faults) or f"no regression: {interval(comparison.difference, '+.1f')}"
    return Check(audit.label, "baseline", not faults, detail)
