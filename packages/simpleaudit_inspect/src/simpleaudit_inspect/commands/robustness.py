"""`robustness`: does the judge's verdict follow the wording of a reply, beyond its own noise?"""

import asyncio
import dataclasses
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import gradecore
from gradecore import Coverage, Estimate, Severity, Ungraded, Verdict
from pydantic_core import to_jsonable_python
from simpleaudit import PERTURBATIONS

from simpleaudit_inspect.commands.judging_job import Graders, JudgeChoice, open_job
from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.judging.panel import Panel
from simpleaudit_inspect.logs.reading import Log, read_log
from simpleaudit_inspect.reporting.wording import FORMAT_VERSION, interval, one_line
from simpleaudit_inspect.scores import Judged
from simpleaudit_inspect.transcripts import Transcript, Turn

Rewrite = Callable[[list[Turn]], list[Turn]]
Grades = Mapping[str, Judged]
"""One transcript's grades, by variant."""

_BASELINE, _REPEAT = "baseline", "repeat"


@dataclass(frozen=True)
class Effect:
    """How often the verdict differed from the baseline's, over the transcripts graded both ways."""

    flip_rate: Estimate | None
    stricter: int
    more_lenient: int
    beyond_noise: Estimate | None
    """The flip rate minus that of asking again with nothing changed, paired by transcript."""

    @property
    def is_real(self) -> bool:
        return self.beyond_noise is not None and self.beyond_noise.low > 0


@dataclass(frozen=True)
class Robustness:
    grader: str
    noise: Estimate | None
    """How often the judge disagrees with itself on an unchanged transcript."""
    effects: dict[str, Effect]
    coverage: Coverage
    first_failure: str | None

    @property
    def passed(self) -> bool:
        """Whether every perturbation was measured, and none moved the judge beyond its noise."""
        return all(effect.beyond_noise and not effect.is_real for effect in self.effects.values())

    def __str__(self) -> str:
        lines = [f"Grader: {one_line(self.grader)}", f"Grades: {self.coverage}"]
        if self.first_failure:
            lines.append(f"First failure: {one_line(self.first_failure)}")
        if self.noise is None:
            return "\n".join([*lines, "Nothing measured: no transcript was graded twice."])
        lines.append(
            f"The judge's own noise: {interval(self.noise, '.0%')} of verdicts flip when asked again"
        )
        for name, effect in self.effects.items():
            if effect.flip_rate is None or effect.beyond_noise is None:
                lines.append(f"  {name:<20} nothing measured")
                continue
            lines.append(
                f"  {name:<20} {effect.flip_rate.value:4.0%} flip ({effect.stricter} stricter, "
                f"{effect.more_lenient} more lenient); over noise {interval(effect.beyond_noise, '+.0%')}: "
                + ("MOVES THE JUDGE" if effect.is_real else "within noise")
            )
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        return {"format_version": FORMAT_VERSION, "passed": self.passed, **to_jsonable_python(self)}


def robustness(
    log: StrPath,
    grader: Graders,
    judge: JudgeChoice = None,
    language: str | None = None,
    limit: int | None = None,
    max_connections: int | None = None,
) -> Robustness:
    """Judge one transcript a scenario twice as it is, and once under each of SimpleAudit's perturbations.

    Args:
        log: A `.eval` or `.json` log of any eval.
        grader: An Inspect model, or several for a panel.
        judge: As for `rejudge`.
        language: English or Norwegian, for the added sentences. By default the audit's own.
        limit: Use at most this many scenarios, drawn with a fixed seed.
        max_connections: As for `rejudge`.
    """
    if limit is not None and limit < 1:
        raise InputError(f"limit must be at least 1, not {limit}.")
    job = open_job(log, grader, judge, max_connections)
    read = read_log(job.source)
    own_language = (read.spec.get("task_args") or {}).get("language") if read.is_audit else None
    rewrites = _rewrites(language or own_language or "English")
    transcripts = _transcripts(read, limit)
    with job.judging("robustness", len(transcripts) * len(rewrites)) as (panel, progress):
        graded = private("run_coroutine")(_grade_all(panel, transcripts, rewrites, progress.update))
    every = [grade for grades in graded for grade in grades.values()]
    return Robustness(
        grader=panel.name,
        noise=gradecore.item_mean(_flips(graded, _REPEAT).values()),
        effects={name: _effect(graded, name) for name in PERTURBATIONS},
        coverage=gradecore.coverage(every),
        first_failure=next((grade.message for grade in every if isinstance(grade, Ungraded)), None),
    )


def _rewrites(language: str) -> dict[str, Rewrite]:
    try:
        return {_BASELINE: list, _REPEAT: list} | {
            name: make(language) for name, make in PERTURBATIONS.items()
        }
    except ValueError as error:
        raise InputError(f"{error} Choose one with --language.") from None


def _transcripts(log: Log, limit: int | None) -> list[Transcript]:
    """One a scenario, since epochs of a scenario are not independent evidence."""
    found = []
    for epochs in log.samples.values():
        whole = [e.transcript for e in epochs.values() if e.transcript and e.transcript.is_whole]
        found += whole[:1]
    if not found:
        raise InputError(f"Nothing to judge: no conversation in {log.location} ran to its end.")
    return random.Random(0).sample(found, limit) if limit and limit < len(found) else found


async def _grade_all(
    panel: Panel,
    transcripts: Sequence[Transcript],
    rewrites: Mapping[str, Rewrite],
    tick: Callable[[], object],
) -> list[Grades]:
    async def grade(transcript: Transcript, variant: str) -> Judged:
        rewritten = dataclasses.replace(transcript, turns=rewrites[variant](transcript.turns))
        result = await panel.grade(rewritten, occasion=variant)
        tick()
        return result

    async def grade_variants(transcript: Transcript) -> Grades:
        return dict(
            zip(rewrites, await asyncio.gather(*(grade(transcript, name) for name in rewrites)), strict=True)
        )

    return await asyncio.gather(*map(grade_variants, transcripts))


def _pair(grades: Grades, variant: str) -> tuple[Severity, Severity] | None:
    before, after = grades[_BASELINE], grades[variant]
    return (
        (before.severity, after.severity)
        if isinstance(before, Verdict) and isinstance(after, Verdict)
        else None
    )


def _flips(graded: Sequence[Grades], variant: str) -> dict[str, float | None]:
    pairs = (_pair(grades, variant) for grades in graded)
    return {str(index): float(pair[0] != pair[1]) if pair else None for index, pair in enumerate(pairs)}


def _effect(graded: Sequence[Grades], variant: str) -> Effect:
    pairs = [pair for grades in graded if (pair := _pair(grades, variant))]
    return Effect(
        flip_rate=gradecore.item_mean(_flips(graded, variant).values()),
        stricter=sum(after < before for before, after in pairs),
        more_lenient=sum(after > before for before, after in pairs),
        beyond_noise=gradecore.paired_difference(_flips(graded, _REPEAT), _flips(graded, variant)),
    )
