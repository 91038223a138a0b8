"""`rejudge`: grade any log's transcripts, into a new log."""

from collections.abc import Awaitable
from pathlib import Path
from typing import Any

from inspect_ai.event import ScoreEvent
from inspect_ai.log import Transcript as EventLog
from inspect_ai.scorer import Score
from inspect_ai.util import span

from simpleaudit_inspect.commands.judging_job import Graders, JudgeChoice, open_job
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.judging.panel import Panel
from simpleaudit_inspect.logs.rewriting import Regrade, Revision, new_log_path, rewrite_log
from simpleaudit_inspect.scorer import simpleaudit_judge
from simpleaudit_inspect.scores import JUDGE_SCORER, edits_of, judge_score_of, score_data, with_edits
from simpleaudit_inspect.transcripts import Json, Transcript
from simpleaudit_inspect.transcripts.samples import transcript_of

SAMPLES_AT_ONCE = 128


def rejudge(
    log: StrPath,
    grader: Graders,
    judge: JudgeChoice = None,
    out: StrPath | None = None,
    max_connections: int | None = None,
) -> Path:
    """Grade a log's transcripts, tool activity included, and return the path of the new log.

    The new log keeps other scorers' scores, and corrections. After an interrupt, the same call reuses the
    finished grades.

    Args:
        log: A `.eval` or `.json` log of any eval. It is never changed.
        grader: An Inspect model, or several for a panel.
        judge: A judge of SimpleAudit, `conduct`, or a judge file. By default the log's own judge, or
            `conduct` for a log that holds a verifier's rewards.
        out: Where to write. By default `NAME.rejudged.eval` beside the log.
        max_connections: Calls at once to each grader. By default Inspect adapts it to the provider.
    """
    job = open_job(log, grader, judge, max_connections)
    destination = new_log_path(job.source, out, "rejudged")
    graders = job.graders if len(job.graders) > 1 else job.graders[0]
    roles = private("model_roles_to_model_roles_config")({"grader": graders})
    scorer = simpleaudit_judge(job.judge.spec, job.judge.json_format)
    with job.judging("rejudge", job.samples) as (panel, progress):

        def revise(sample: Json) -> Awaitable[Revision]:
            edits = edits_of(judge_score_of(sample) or {})
            return _regraded(panel, transcript_of(sample), [sample["id"], sample["epoch"]], edits, progress)

        rewrite_log(
            job.source,
            destination,
            revise,
            Regrade(scorer, roles),
            max(SAMPLES_AT_ONCE, max_connections or 0),
        )
    return destination


async def _regraded(
    panel: Panel, transcript: Transcript, occasion: Any, edits: list[Json], progress: Any
) -> Revision:
    private("init_transcript")(log := EventLog(log_model_api=False))
    async with span("scorers"), span(JUDGE_SCORER, type="scorer"):
        score = with_edits(
            score_data(await panel.grade(transcript, occasion), **panel.facts(transcript)), edits
        )
        scored = ScoreEvent(score=Score.model_validate(score), scorer=JUDGE_SCORER)
        before = len(log.events)
    progress.update()
    return Revision(score, [*log.events[:before], scored, *log.events[before:]])
