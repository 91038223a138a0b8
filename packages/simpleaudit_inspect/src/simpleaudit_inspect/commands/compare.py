"""`compare`: the paired difference between two audits."""

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.logs.audits import only_audit, read_audits
from simpleaudit_inspect.logs.sources import Sources
from simpleaudit_inspect.reporting.comparison import Comparison, compare_audits


def compare(log_a: Sources, log_b: Sources, pool: bool = False) -> Comparison:
    """Compare two audits scenario by scenario, each by the mean of its epochs."""
    a, b = (
        only_audit(read_audits(logs, pool, transcripts=False), f"Side {side}")
        for side, logs in (("A", log_a), ("B", log_b))
    )
    comparison = compare_audits(a, b)
    if comparison.difference is None:
        raise InputError(
            "No scenario is graded in both logs, so there is nothing to compare. "
            f"A has coverage {comparison.summary_a.coverage}, and B {comparison.summary_b.coverage}."
        )
    return comparison
