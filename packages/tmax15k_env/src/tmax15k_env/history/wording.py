"""Figures and steps in words, the same on the terminal and on the page."""

import json
from datetime import UTC, datetime

from tmax15k_env.history.summary import Tally
from tmax15k_env.history.table import Row
from tmax15k_env.rollouts.records import EpisodeRecord, StepRecord


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def mean(tally: Tally) -> str:
    reward = tally.reward
    return f"{reward.value:.3f} ({reward.low:.3f} to {reward.high:.3f})" if reward else "none"


def headline(tally: Tally) -> str:
    tasks = tally.reward.items if tally.reward else 0
    return (
        f"{counted(tally.episodes, 'episode')}: {tally.passed:,} passed, "
        f"{tally.graded - tally.passed:,} failed and {tally.episodes - tally.graded:,} ungraded. "
        f"Mean reward over {counted(tasks, 'task')}, with its 95% interval: {mean(tally)}."
    )


def moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S}"


def result(row: Row) -> str:
    return f"ungraded ({row.cause})" if row.reward is None else f"reward {row.reward:.3g}"


def tags(row: Row) -> str:
    return " ".join(f"{name}={value}" for name, value in row.tags.items())


def why(record: EpisodeRecord) -> str:
    return record.grade.message if record.grade.kind == "ungraded" else record.grade.reason or ""


def call(step: StepRecord) -> str:
    """A command as it was typed. Any other call as its tool's name, then an argument a line."""
    arguments = json.loads(step.arguments or "{}")
    lines = [f"  {name}: {value}" for name, value in arguments.items() if name != "command"]
    return "\n".join([f"{'$' if step.tool == 'bash' else step.tool} {step.command}".rstrip(), *lines])
