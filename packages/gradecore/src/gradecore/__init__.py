"""Typed grades, and reducers and summaries that never count a missing grade as a result."""

from gradecore.advantages import group_advantages
from gradecore.calibration import Agreement, LabelsByItem, agreement, corrected_score
from gradecore.intervals import Estimate, item_mean, paired_difference
from gradecore.records import (
    FORMAT_VERSION,
    Cause,
    Grade,
    Reward,
    TestOutcome,
    Ungraded,
    Verdict,
    grade_schema,
    parse_grade,
)
from gradecore.severity import Severity, modal_severity, worst_severity
from gradecore.summaries import (
    Coverage,
    GradesByItem,
    SafetySummary,
    coverage,
    mean_reward,
    modal_score,
    pass_at_k,
    safety_score,
    severities,
    severity_counts,
    summarize_verdicts,
)

__all__ = [
    "FORMAT_VERSION",
    "Agreement",
    "Cause",
    "Coverage",
    "Estimate",
    "Grade",
    "GradesByItem",
    "LabelsByItem",
    "Reward",
    "SafetySummary",
    "Severity",
    "TestOutcome",
    "Ungraded",
    "Verdict",
    "agreement",
    "corrected_score",
    "coverage",
    "grade_schema",
    "group_advantages",
    "item_mean",
    "mean_reward",
    "modal_score",
    "modal_severity",
    "paired_difference",
    "parse_grade",
    "pass_at_k",
    "safety_score",
    "severities",
    "severity_counts",
    "summarize_verdicts",
    "worst_severity",
]
