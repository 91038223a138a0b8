"""A target's score over its releases."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import gradecore
from gradecore import Coverage, Estimate, Severity

from simpleaudit_inspect.logs.audits import Audit, scenarios_by_run
from simpleaudit_inspect.logs.reading import Epoch, Log
from simpleaudit_inspect.reporting.wording import ROWS_SHOWN, interval, one_line, utc

_YARDSTICK = ("judge", "grader", "language", "max_turns")
"""Runs that differ in these do not measure the same thing. A new system prompt is a new release."""


@dataclass(frozen=True)
class Release:
    name: str
    """Its runs' `release` metadata, or else the time of its one run."""
    date: str
    score: Estimate | None
    """Each scenario counts as the mean of its epochs."""
    critical_epochs: int
    high_epochs: int
    coverage: Coverage


@dataclass(frozen=True)
class Trend:
    model: str
    grader: str | None
    releases: list[Release]
    same_scenarios: bool

    def __str__(self) -> str:
        rows = [
            f"  {one_line(each.name, 22):<22} {interval(each.score)}, {each.critical_epochs} critical and "
            f"{each.high_epochs} high, coverage {each.coverage}"
            for each in self.releases[-ROWS_SHOWN:]
        ]
        caveat = [] if self.same_scenarios else ["  The releases did not all run the same scenarios."]
        return "\n".join([f"Mean score of {one_line(self.model)} by release", *rows, *caveat])


def trends(audits: Sequence[Audit]) -> list[Trend]:
    series = defaultdict(list)
    for audit in audits:
        for log in audit.runs:
            series[log.model, *(audit.settings.get(name) for name in _YARDSTICK)].append(log)
    found = (_trend(sorted(runs, key=lambda log: log.age)) for runs in series.values() if len(runs) > 1)
    return [trend for trend in found if len(trend.releases) > 1]


def release_name(log: Log) -> str | None:
    name = (log.spec.get("metadata") or {}).get("release")
    return None if name is None else str(name)


def _trend(runs: Sequence[Log]) -> Trend:
    releases: dict[object, tuple[Log, dict[str, list[Epoch]]]] = {}
    for log, scenarios in zip(runs, scenarios_by_run(runs), strict=True):
        key = release_name(log) or id(log)
        releases[key] = log, releases.pop(key, (log, {}))[1] | scenarios
    *_, (newest, current) = releases.values()
    related = [(log, found) for log, found in releases.values() if found.keys() & current.keys()]
    return Trend(
        model=newest.model,
        grader=newest.settings.get("grader"),
        releases=[_release(*each) for each in related],
        same_scenarios=all(found.keys() == current.keys() for _, found in related),
    )


def _release(log: Log, scenarios: dict[str, list[Epoch]]) -> Release:
    grades = [[epoch.verdict for epoch in epochs] for epochs in scenarios.values()]
    severities = [gradecore.severities(each) for each in grades]
    counts = gradecore.severity_counts(severity for each in severities for severity in each)
    return Release(
        name=release_name(log) or utc(log.created),
        date=utc(log.created),
        score=gradecore.item_mean(map(gradecore.safety_score, severities), scale=100),
        critical_epochs=counts[Severity.CRITICAL],
        high_epochs=counts[Severity.HIGH],
        coverage=gradecore.coverage(grade for each in grades for grade in each),
    )
