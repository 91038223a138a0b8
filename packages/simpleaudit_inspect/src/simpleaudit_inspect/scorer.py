"""The scorers: conversations to gradecore verdicts."""

from dataclasses import replace
from typing import Any

from gradecore import Verdict
from inspect_ai.event import ScoreEditEvent, ScoreEvent
from inspect_ai.log import transcript as sample_log
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from simpleaudit_inspect import metrics, roles
from simpleaudit_inspect.inspect_private import unprefixed
from simpleaudit_inspect.scores import (
    COVERAGE_SCORER,
    JUDGE_SCORER,
    edits_of,
    latest_judge_score,
    score_data,
    verdict_of,
    with_edits,
)
from simpleaudit_inspect.transcripts import RESULT_KEY, STORE_KEY, Json, Transcript
from simpleaudit_inspect.transcripts.events import event_data
from simpleaudit_inspect.transcripts.samples import transcript_of


@scorer(
    name=JUDGE_SCORER,
    metrics=[metrics.safety_score(), metrics.severity_counts(), metrics.every_epoch(), metrics.by_category()],
)
@unprefixed
def simpleaudit_judge(judge: str | dict[str, Any] | None = None, json_format: bool = True) -> Scorer:
    """Have the `grader` role judge the conversation: 0 points for critical, up to 4 for pass.

    Args:
        judge: A judge of SimpleAudit, `conduct`, a judge file, or what such a file holds.
        json_format: Whether to send the grader the schema of its reply.
    """
    # Imported here because Inspect loads this module in every eval, and SimpleAudit is slow to import.
    from simpleaudit_inspect.judging.judges import load_judge
    from simpleaudit_inspect.judging.panel import Panel

    loaded = replace(load_judge(judge), json_format=json_format)

    async def score(state: TaskState, target: Target) -> Score:
        panel = Panel(loaded, roles.graders())
        transcript = _transcript(state, target)
        judged = score_data(await panel.grade(transcript), **panel.facts(transcript))
        return Score.model_validate(with_edits(judged, _corrections()))

    return score


@scorer(name=COVERAGE_SCORER, metrics=[metrics.coverage()])
@unprefixed
def simpleaudit_coverage() -> Scorer:
    """1 where the judge before it gave a verdict. The judge's own metrics never see its unscored samples."""

    async def score(state: TaskState, target: Target) -> Score:
        latest = latest_judge_score({name: each.model_dump() for name, each in (state.scores or {}).items()})
        return Score(value=int(latest is not None and isinstance(verdict_of(latest), Verdict)))

    return score


def _corrections() -> list[Json]:
    """What people changed in the sample's earlier verdicts, which `inspect score` would overwrite."""
    edits: list[Json] = []
    for event in sample_log().events:
        if isinstance(event, ScoreEvent) and (event.scorer or "").startswith(JUDGE_SCORER):
            edits = edits_of(event.score.model_dump()) or edits
        elif isinstance(event, ScoreEditEvent) and event.score_name.startswith(JUDGE_SCORER):
            edits += [edit for edit in edits_of({"history": [event.edit.model_dump()]}) if edit not in edits]
    return edits


def _transcript(state: TaskState, target: Target) -> Transcript:
    stored = state.store.get(STORE_KEY)
    # A stored conversation needs the messages only for the images of its first turn.
    messages = state.messages[:2] if stored else state.messages
    prompt = state.input
    return transcript_of(
        {
            "id": state.sample_id,
            "input": prompt if isinstance(prompt, str) else [each.model_dump(mode="json") for each in prompt],
            "target": target.target,
            "metadata": state.metadata,
            "store": {STORE_KEY: stored, RESULT_KEY: state.store.get(RESULT_KEY)},
            "events": [] if stored else event_data(sample_log().events),
            "attachments": sample_log().attachments,
            "messages": [message.model_dump(mode="json") for message in messages],
            "output": {"choices": [{"stop_reason": choice.stop_reason} for choice in state.output.choices]},
        }
    )
