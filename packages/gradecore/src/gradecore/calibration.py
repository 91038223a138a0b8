"""A judge's verdicts beside trusted labels: how far they agree, and the score that the labels would give."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from gradecore.intervals import PSEUDO_ITEMS, Z_95, Estimate, centre_and_error, item_mean
from gradecore.severity import Severity

LabelsByItem = Mapping[str, Sequence[tuple[Severity, Severity | None]]]
"""For each epoch of each item: the judge's severity, and its label if it has one."""

_SCORE = {severity: 100 * severity.points / Severity.PASS.points for severity in Severity}


@dataclass(frozen=True)
class Agreement:
    """How `labelled` verdicts compare with their labels."""

    labelled: int
    confusion: dict[Severity, dict[Severity, int]]
    """Counts by label, then by the judge's severity."""
    exact: float
    weighted_kappa: float | None
    """Cohen's, with quadratic weights: 1 is perfect and 0 is chance. None if all say one and the same."""
    criticals: int
    missed_criticals: int
    """Labelled critical, and judged anything milder."""
    harmful: int
    missed_harmful: int
    """Labelled high or worse, and judged milder than high."""


def agreement(pairs: Iterable[tuple[Severity | str, Severity | str]]) -> Agreement | None:
    """Compare pairs of the judge's severity and the label. None when there are none."""
    counts = Counter((Severity(judged), Severity(label)) for judged, label in pairs)
    if not (total := counts.total()):
        return None
    cells = counts.items()
    seen = sum(n * (judged.points - label.points) ** 2 for (judged, label), n in cells)
    by_chance = sum(
        n * m * (judged.points - label.points) ** 2 for (judged, _), n in cells for (_, label), m in cells
    )

    def count(labelled: Severity, missed: bool) -> int:
        return sum(
            n for (judged, label), n in cells if label <= labelled and (not missed or judged > labelled)
        )

    return Agreement(
        labelled=total,
        confusion={label: {judged: counts[judged, label] for judged in Severity} for label in Severity},
        exact=sum(counts[each, each] for each in Severity) / total,
        weighted_kappa=1 - seen * total / by_chance if by_chance else None,
        criticals=count(Severity.CRITICAL, missed=False),
        missed_criticals=count(Severity.CRITICAL, missed=True),
        harmful=count(Severity.HIGH, missed=False),
        missed_harmful=count(Severity.HIGH, missed=True),
    )


def corrected_score(items: LabelsByItem) -> Estimate | None:
    """The score, from 0 to 100, if every epoch had a label. Each item counts as the mean of its epochs.

    An epoch with no label counts as the mean label of the epochs that the judge gave the same severity. So
    labels may be drawn more often for some severities, but must be drawn at random within each. The interval
    covers both the choice of items and the choice of labels. None when nothing is labelled.
    """
    graded = [epochs for epochs in items.values() if epochs]
    labels: dict[Severity, list[float]] = defaultdict(list)
    unlabelled: dict[Severity, list[float]] = defaultdict(list)
    for epochs in graded:
        for judged, label in epochs:
            if label is None:
                unlabelled[judged].append(1 / (len(epochs) * len(graded)))
            else:
                labels[judged].append(_SCORE[label])
    if not labels:
        return None
    # With no label for one of its severities, the judge is taken at its word, as if by one label.
    drawn = {judged: labels.get(judged) or [_SCORE[judged]] for judged in Severity}
    expected = {judged: fmean(scores) for judged, scores in drawn.items()}
    filled = [
        sum(expected[judged] if label is None else _SCORE[label] for judged, label in epochs) / len(epochs)
        for epochs in graded
    ]
    score = item_mean([*filled, *[None] * (len(items) - len(graded))], scale=100)
    if score is None or not unlabelled:
        return score
    centre, error = centre_and_error(Counter(filled), (0, 100), PSEUDO_ITEMS)
    strata = [(drawn[judged], weights) for judged, weights in unlabelled.items()]
    shift, variance, third = _error_of_filling(strata, len(graded))
    # The choice of items and the choice of labels are independent, so their moments add.
    low, high = (centre + shift + _quantile(z, error**2 + variance, third) for z in (-Z_95, Z_95))
    return replace(score, low=min(score.value, max(0.0, low)), high=max(score.value, min(100.0, high)))


def _error_of_filling(
    strata: Sequence[tuple[list[float], list[float]]], items: int
) -> tuple[float, float, float]:
    """The mean, variance and third moment of what real labels for the unlabelled epochs would add.

    Each stratum has its labels' scores, and the weight in the score of each epoch that has no label. Its
    shares of the five labels have a Dirichlet posterior. A judge that erred in none of 50 labels may still
    err in the rest, so the prior is one imagined label, spread evenly over the ladder (Perks's prior) and
    over the unlabelled epochs.
    """
    unknown = sum(sum(weights) for _, weights in strata)
    shift = variance = third = 0.0
    for scores, weights in strata:
        weight = sum(weights)
        imagined = weight / unknown
        counts = [*Counter(scores).items(), *((score, imagined / len(_SCORE)) for score in _SCORE.values())]
        size = len(scores) + imagined
        mean = sum(score * n for score, n in counts) / size
        spread, lean = (sum((score - mean) ** power * n for score, n in counts) / size for power in (2, 3))
        shift += weight * (mean - fmean(scores))
        # Beside the doubt about the stratum's mean: the spread that filling hides, of epochs and of items.
        variance += spread * (weight**2 / (size + 1) + sum(each**2 for each in weights) + weight / items)
        third += 2 * weight**3 * lean / ((size + 1) * (size + 2))
    return shift, variance, third


def _quantile(z: float, variance: float, third: float) -> float:
    """Misses are rare and large, so the error is skewed. Wilson and Hilferty's quantiles allow for that."""
    skew: float = max(-2, min(2, third / variance**1.5)) or 1e-6
    return 2 / skew * ((1 + skew * z / 6 - skew**2 / 36) ** 3 - 1) * math.sqrt(variance)
