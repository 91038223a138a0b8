"""The evidence that the package ships, for real tasks that were drawn at random."""

from collections import Counter
from pathlib import Path

from tmax15k_env.curation.selection import read_ids
from tmax15k_env.curation.shared_evidence import evidence_in
from tmax15k_env.tasks.evidence import Evidence

FOLDER = Path(__file__).parent.parent / "verified"


def verified_evidence(folder: Path = FOLDER) -> dict[str, Evidence]:
    found = evidence_in(folder).items()
    return {task_id: each for task_id, each in found if _outcome(each) in ("verified", "repaired")}


def funnel(folder: Path = FOLDER) -> Counter[str]:
    """How many of the drawn tasks are verified, repaired, unrepaired, unsolved and unfinished."""
    return Counter(_outcome(Evidence(folder / task_id)) for task_id in read_ids(folder / "drawn.txt"))


def in_words(counts: Counter[str]) -> str:
    verified = counts["verified"] + counts["repaired"]
    return (
        f"The verified set has {verified:,} of {counts.total():,} tasks drawn at random, "
        f"{counts['repaired']:,} of them by a repair. Of the rest, {counts['unrepaired']:,} have a fault "
        f"that was not repaired, {counts['unsolved']:,} were not solved, and {counts['unfinished']:,} "
        "have not been through all the steps."
    )


def _outcome(evidence: Evidence) -> str:
    if (journal := evidence.journal) is None:
        return "unfinished"
    return "repaired" if journal.outcome == "verified" and journal.repair else journal.outcome
