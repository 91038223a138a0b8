"""The figures that Inspect's metrics and our report share, beyond gradecore's summary."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from gradecore import Estimate, Grade, GradesByItem, Verdict, summarize_verdicts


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
    details = [grade.details for grade in grades if isinstance(grade, Verdict)]
    agreements = [share for found in details if isinstance(share := found.get("agreement"), int | float)]
    return Judging(
        off_ladder=sum("off_ladder" in found for found in details),
        off_ladder_words=sorted({str(found["off_ladder"]) for found in details if "off_ladder" in found}),
        panel_agreement=fmean(agreements) if agreements else None,
        panel_failures=sum(count for found in details if isinstance(count := found.get("failures"), int)),
    )


def category_scores(items: GradesByItem, category_of: Mapping[str, str | None]) -> dict[str, Estimate | None]:
    groups: dict[str, dict[str, list[Grade]]] = defaultdict(dict)
    for name, grades in items.items():
        if category := category_of.get(name):
            groups[category][name] = list(grades)
    return {category: summarize_verdicts(groups[category]).score for category in sorted(groups)}
