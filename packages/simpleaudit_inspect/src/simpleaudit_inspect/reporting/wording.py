"""Figures and names as they are shown to a person."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from gradecore import Estimate

FORMAT_VERSION = 1
"""Of the JSON that the commands print."""
ROWS_SHOWN = 15
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def one_line(text: str, width: int = 400) -> str:
    """Text from a log, without what would steer a terminal or break XML."""
    line = " ".join(_UNPRINTABLE.sub(" ", text[: width * 2]).split())
    return line if len(line) <= width else line[: width - 3] + "..."


def number(value: float | None, form: str = ".1f") -> str:
    return "none" if value is None else format(value, form)


def utc(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def interval(estimate: Estimate | None, form: str = ".1f") -> str:
    if estimate is None:
        return "none"
    return f"{estimate.value:{form}} (95% interval {estimate.low:{form}} to {estimate.high:{form}})"


def section(title: str, rows: Sequence[str]) -> list[str]:
    """A titled list, shortened for a terminal; nothing when there are no rows."""
    more = [f"... and {len(rows) - ROWS_SHOWN} more"] if len(rows) > ROWS_SHOWN else []
    return ["", title, *(f"  {row}" for row in (*rows[:ROWS_SHOWN], *more))] if rows else []
