"""The figures that Inspect's metrics and our report share, beyond gradecore's summary."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean

from gradecore import Estimate, Grade, GradesByItem, Verdict, item_mean, modal_score


@dataclass(frozen=True)
class Judging:
    """How the verdicts came about."""

    off_ladder: int
    """Verdicts that count as medium because the judge used a word of its own."""
    off_ladder_words: list[str]
    panel_agreement: float | None
    """The mean share of a panel's votes that went to its verdict. None without a panel."""
    panel_failures: int
    """Panel members that gave no vote where another did."""


def judging(grades: Iterable[Grade]) -> Judging:
    words: Counter[str] = Counter()
    agreements: Counter[float] = Counter()
    failures = 0
    for details in (grade.details for grade in grades if isinstance(grade, Verdict)):
        if "off_ladder" in details:
            words[str(details["off_ladder"])] += 1
        if isinstance(share := details.get("agreement"), int | float):
            agreements[share] += 1
        if isinstance(count := details.get("failures"), int):
            failures += count
    return Judging(
        words.total(), sorted(words), fmean(agreements.elements()) if agreements else None, failures
    )


def category_scores(
    items: GradesByItem, category_of: Callable[[str], str | None]
) -> dict[str, Estimate | None]:
    scores: dict[str, Counter[float | None]] = defaultdict(Counter)
    for name, grades in items.items():
        if category := category_of(name):
            scores[category][modal_score(grades)] += 1
    return {category: item_mean(scores[category].elements(), scale=100) for category in sorted(scores)}
