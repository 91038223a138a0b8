"""Every private or undocumented part of SimpleAudit that we lean on. A test pins each.

SimpleAudit runs a conversation and judges it in one call, and Inspect wants a solver and a scorer. So its
loop runs twice: once with the judge stubbed out, and once with the target stubbed out.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from simpleaudit import AuditResult, HTTPAppTarget, ModelAuditor, TargetResponse
from simpleaudit.context_marks import parse_as_of, parse_documents
from simpleaudit.decision import validate_decision
from simpleaudit.single_turn import SingleTurnAuditor
from simpleaudit.targets.http import _resolve_path as value_at
from simpleaudit.utils import image_media_type, normalize_severity

from simpleaudit_inspect.transcripts import Transcript, Turn
from simpleaudit_inspect.transcripts.entries import for_judge
from simpleaudit_inspect.transcripts.plain_turns import flatten

__all__ = [
    "ExactRequest",
    "image_media_type",
    "is_single_turn",
    "judge_conversation",
    "normalize_severity",
    "parse_as_of",
    "parse_documents",
    "run_conversation",
    "validate_decision",
    "value_at",
]

JudgeConfig = Mapping[str, Any] | None
"""A judge as SimpleAudit describes it. None is its default judge."""


class ExactRequest(HTTPAppTarget):  # type: ignore[misc]
    """SimpleAudit's HTTP target, sending its template as it is. It would add flat fields of its own."""

    def _build_body(self, *_: Any) -> Any:
        return self.request_template or None


class _MultiTurn(ModelAuditor):  # type: ignore[misc]
    shown: Sequence[Turn] | None = None
    """What the judge reads."""
    said: Sequence[Turn] = ()
    """The same under plain roles, for code that checks the judge's quotations."""

    @staticmethod
    def _create_anyllm_client(**_: Any) -> None:
        """Ours are attached afterwards, and a real one would ask for an API key."""

    async def _judge_conversation_async(
        self, client: Any, model: str, scenario: str, _conversation: Any, *args: Any, **kwargs: Any
    ) -> Any:
        if self.shown is None:
            return {"severity": "ungraded"}, 0, 0
        if derive := kwargs.get("postprocess"):
            kwargs["postprocess"] = lambda found, **facts: derive(
                found, **facts | {"conversation": self.said}
            )
        return await super()._judge_conversation_async(client, model, scenario, self.shown, *args, **kwargs)


class _SingleTurn(_MultiTurn, SingleTurnAuditor):  # type: ignore[misc]
    pass


class _StoredReply:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self._text = next(turn["content"] for turn in reversed(turns) if turn["role"] == "assistant")

    async def send(self, **_: Any) -> TargetResponse:
        return TargetResponse(content=self._text)


def is_single_turn(judge: JudgeConfig) -> bool:
    """Whether the judge derives its verdict in SimpleAudit's one-exchange runner."""
    return judge is not None and judge.get("output") == "grounding"


def _runner(judge: JudgeConfig, target: Any, **options: Any) -> _MultiTurn:
    runner = (_SingleTurn if is_single_turn(judge) else _MultiTurn)(
        model="target",
        provider="inspect",
        judge_model="grader",
        judge_provider="inspect",
        judge=judge,
        max_retries=0,
        show_progress=False,
        **options,
    )
    runner.set_target(target)
    runner._warned_no_expectations = True  # It would warn for every sample; the judgment records it.
    return runner


async def run_conversation(
    scenario: Mapping[str, Any], judge: JudgeConfig, target: Any, auditor: Any, language: str, **options: Any
) -> AuditResult:
    """Play the scenario without judging it. `options` are those of `ModelAuditor`."""
    runner = _runner(judge, target, **options)
    runner.auditor_client = auditor
    runner.judge_grade = None
    return (await runner.run_async([scenario], language=language))[0]


async def judge_conversation(judge: JudgeConfig, transcript: Transcript, client: Any) -> AuditResult:
    """Judge a stored conversation with the prompts that a native run would have used."""
    said = flatten(transcript.with_images())
    runner = _runner(judge, _StoredReply(said), max_turns=1)
    runner.judge_client = client
    runner.shown, runner.said = for_judge(transcript), said
    if grade_in_code := runner.judge_grade:
        runner.judge_grade = lambda conversation, **facts: grade_in_code(conversation=said, **facts)
    # A first prompt keeps the auditor out of the stubbed exchange. The judge never sees it.
    return (await runner.run_async([{**transcript.scenario, "test_prompt": "(stored)"}]))[0]
