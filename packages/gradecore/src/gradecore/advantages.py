"""How much better each attempt did than the others at its task, for group-relative training."""

from collections.abc import Sequence
from statistics import mean, stdev

from gradecore.records import Grade, Reward
from gradecore.summaries import reward_values


def group_advantages(group: Sequence[Grade], *, scaled: bool = False) -> list[float | None]:
    """Each reward less the mean of the group's rewards; if `scaled`, over their sample standard deviation.

    An `Ungraded` gets None and moves no other advantage. If all rewards are the same, or there is only one,
    each gets 0. Raises TypeError on a `Verdict`.
    """
    values = reward_values(group)
    # `mean` is exact, so equal rewards leave no residue for the division to blow up.
    baseline = mean(values) if values else 0
    spread = stdev(values) if scaled and len(values) > 1 else 0
    return [
        (grade.value - baseline) / (spread or 1) if isinstance(grade, Reward) else None for grade in group
    ]
