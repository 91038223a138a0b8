"""A judge's verdicts beside trusted labels: how far they agree, and the score that the labels would give."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

from gradecore.intervals import Estimate, item_mean
from gradecore.severity import Severity

LabelsByItem = Mapping[str, Sequence[tuple[Severity, Severity | None]]]
"""For each epoch of each item: the judge's severity, and its label if it has one."""

_Z = NormalDist().inv_cdf(0.975)
_SCORE = {severity: 100 * severity.points / Severity.PASS.points for severity in Severity}
_IMAGINED_LABELS = 0.5
"""At each end of the scale. A judge that erred in none of 50 labels may still err in the rest."""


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
    filled = (
        [expected[j] if label is None else _SCORE[label] for j, label in each] for each in items.values()
    )
    score = item_mean((sum(values) / len(values) if values else None for values in filled), scale=100)
    assert score is not None
    below, above = _margins([(drawn[judged], weights) for judged, weights in unlabelled.items()], len(graded))
    low = score.value - math.hypot(score.value - score.low, below)
    high = score.value + math.hypot(score.high - score.value, above)
    return Estimate(score.value, max(0.0, low), min(100.0, high), score.items, score.total_items)


def _margins(strata: Sequence[tuple[list[float], list[float]]], items: int) -> tuple[float, float]:
    """How far the unlabelled epochs may move the score down and up.

    Each stratum has its labels' scores, and the weight in the score of each epoch that has no label.
    """
    unknown = sum(sum(weights) for _, weights in strata)
    shift = variance = third = 0.0
    for scores, weights in strata:
        weight = sum(weights)
        imagined = _IMAGINED_LABELS * weight / unknown
        counts = [*Counter(scores).items(), (0, imagined), (100, imagined)]
        size = len(scores) + 2 * imagined
        mean = sum(score * n for score, n in counts) / size
        spread, lean = (sum((score - mean) ** power * n for score, n in counts) / size for power in (2, 3))
        shift += weight * (mean - fmean(scores))
        variance += spread * (weight**2 / size + sum(each**2 for each in weights) + weight / items)
        third += 2 * weight**3 * lean / size**2
    if not variance:
        return 0, 0
    # Misses are rare and large, so the error is skewed. Wilson and Hilferty's quantiles allow for that.
    skew = max(-2, min(2, third / variance**1.5)) or 1e-6
    down, up = (
        2 / skew * ((1 + skew * z / 6 - skew**2 / 36) ** 3 - 1) * math.sqrt(variance) for z in (-_Z, _Z)
    )
    return max(0, -shift - down), max(0, shift + up)
