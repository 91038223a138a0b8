"""The figures of a set of episodes. An ungraded episode is counted, and is part of no mean."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gradecore import Estimate, item_mean

from tmax15k_env.history.table import Row

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
_PERIODS = 40


@dataclass(frozen=True)
class Tally:
    episodes: int
    graded: int
    passed: int
    reward: Estimate | None
    """The mean over tasks of each task's mean, so that a task which was played more counts no more."""


@dataclass(frozen=True)
class Period:
    first: float
    last: float
    tally: Tally


@dataclass(frozen=True)
class Summary:
    total: Tally
    domains: dict[str, Tally]
    periods_are_steps: bool
    """Else they are times, in seconds since 1970."""
    periods: list[Period]
    always_passed: dict[str, int]
    """Tasks with two or more graded episodes, and how many. Such a task gives a trainer no advantage."""
    always_failed: dict[str, int]
    causes: dict[str, int]
    flagged: int
    flags: dict[str, int]


def summarise(rows: Sequence[Row]) -> Summary:
    rewards = {task: values for task, values in rewards_by_task(rows).items() if len(values) > 1}
    are_steps, periods = _periods(rows)
    return Summary(
        total=tally(rows),
        domains={name: tally(group) for name, group in sorted(_grouped(rows, lambda r: r.domain).items())},
        periods_are_steps=are_steps,
        periods=periods,
        always_passed=_most_first({t: len(values) for t, values in rewards.items() if min(values) == 1}),
        always_failed=_most_first({t: len(values) for t, values in rewards.items() if max(values) == 0}),
        causes=_most_first(Counter(row.cause for row in rows if row.cause)),
        flagged=sum(bool(row.flags) for row in rows),
        flags=_most_first(Counter(flag.code for row in rows for flag in row.flags)),
    )


def tally(rows: Sequence[Row]) -> Tally:
    tasks = rewards_by_task(rows).values()
    mean = item_mean(math.fsum(values) / len(values) if values else None for values in tasks)
    return Tally(len(rows), sum(map(len, tasks)), sum(values.count(1) for values in tasks), mean)


def rewards_by_task(rows: Iterable[Row]) -> dict[str, list[float]]:
    rewards: defaultdict[str, list[float]] = defaultdict(list)
    for row in rows:
        values = rewards[row.task]
        if row.reward is not None:
            values.append(row.reward)
    return rewards


def _periods(rows: Sequence[Row]) -> tuple[bool, list[Period]]:
    """By the trainer's step if the episodes are of one run and all have one; else by the clock."""
    steps = [row.tags.get("step", "") for row in rows]
    is_one_run = len({row.tags.get("run") for row in rows}) == 1
    are_steps = is_one_run and all(step.isdecimal() and len(step) < 16 for step in steps)
    places = [float(step) for step in steps] if are_steps else [row.began for row in rows]
    first = min(places, default=0)
    width = math.floor((max(places, default=0) - first) / _PERIODS) + 1
    groups = _grouped(range(len(rows)), lambda at: int((places[at] - first) // width))
    return are_steps, [
        Period(
            min(places[at] for at in group),
            max(places[at] for at in group),
            tally([rows[at] for at in group]),
        )
        for _, group in sorted(groups.items())
    ]


def _grouped(values: Iterable[V], key: Callable[[V], K]) -> dict[K, list[V]]:
    groups: defaultdict[K, list[V]] = defaultdict(list)
    for value in values:
        groups[key(value)].append(value)
    return groups


def _most_first(counts: dict[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))
