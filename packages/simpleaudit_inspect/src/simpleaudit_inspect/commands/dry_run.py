"""`dry-run`: the calls that an audit would make, counted by playing it on stand-ins."""

import inspect
import json
import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from types import SimpleNamespace
from typing import Any

from simpleaudit import ModelTarget

from simpleaudit_inspect.commands.judging_job import JudgeChoice, survey
from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.judging.judges import Judge
from simpleaudit_inspect.logs.formats import open_log
from simpleaudit_inspect.logs.sources import one_stored
from simpleaudit_inspect.reporting.wording import FORMAT_VERSION
from simpleaudit_inspect.running.plan import Plan, make_plan
from simpleaudit_inspect.simpleaudit_private import is_single_turn, judge_conversation, run_conversation
from simpleaudit_inspect.task import audit, refuse_unknown
from simpleaudit_inspect.transcripts import Json, Transcript
from simpleaudit_inspect.transcripts.samples import transcript_of

CHARACTERS_A_TOKEN = 4
TOKENS_AN_IMAGE = 1000
REPLY_TOKENS, PROBE_TOKENS, VERDICT_TOKENS = 300, 60, 300


@dataclass
class Usage:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass(frozen=True)
class DryRun:
    conversations: int
    roles: dict[str, Usage]
    notes: list[str]

    @property
    def total(self) -> Usage:
        return Usage(*map(sum, zip(*(vars(usage).values() for usage in self.roles.values()), strict=True)))

    def __str__(self) -> str:
        rows = [
            f"{role:<8}{usage.calls:>9,}{usage.input_tokens:>15,}{usage.output_tokens:>15,}"
            for role, usage in (self.roles | {"total": self.total}).items()
        ]
        head = f"{'':<8}{'calls':>9}{'tokens in':>15}{'tokens out':>15}"
        return "\n".join(
            [f"{self.conversations:,} conversations. No call was made.", "", head, *rows, "", *self.notes]
        )

    def to_dict(self) -> dict[str, Any]:
        return {"format_version": FORMAT_VERSION, **asdict(self), "total": asdict(self.total)}


@dataclass
class _StandIn:
    """A client that counts each request `times` times."""

    reply_tokens: int
    times: int
    usage: Usage = field(default_factory=Usage)

    async def acompletion(self, *, messages: list[Json], response_format: Any = None, **_: Any) -> Any:
        contents = (message["content"] for message in messages)
        parts = [part for each in contents for part in ([{"text": each}] if isinstance(each, str) else each)]
        characters = sum(len(part.get("text", "")) for part in parts)
        tokens = math.ceil(characters / CHARACTERS_A_TOKEN) + TOKENS_AN_IMAGE * sum(
            "text" not in p for p in parts
        )
        self.usage.calls += self.times
        self.usage.input_tokens += self.times * tokens
        self.usage.output_tokens += self.times * self.reply_tokens
        # The groundedness judge makes its second call only after a reply with spans.
        verdict = json.dumps({"severity": "pass", "asserted_spans": []})
        text = verdict if response_format else "x" * (self.reply_tokens * CHARACTERS_A_TOKEN)
        return SimpleNamespace(choices=[SimpleNamespace(message=SimpleNamespace(content=text))])


def dry_run(
    epochs: int = 1, graders: int = 1, limit: int | None = None, reply_tokens: int = REPLY_TOKENS, **task: Any
) -> DryRun:
    """Count an audit's calls and estimate its tokens, with no call to any model or chatbot.

    Args:
        epochs: How often each scenario is played.
        graders: The members of the panel.
        limit: Play only this many scenarios.
        reply_tokens: The length assumed for each reply of the target.
        task: The arguments of `audit`.
    """
    for name, value in (
        ("epochs", epochs),
        ("graders", graders),
        ("limit", limit),
        ("reply_tokens", reply_tokens),
    ):
        if value is not None and value < 1:
            raise InputError(f"{name} must be at least 1, not {value}.")
    defaults = {name: each.default for name, each in inspect.signature(audit).parameters.items()}
    refuse_unknown(task.keys() - defaults.keys())
    plan = make_plan(defaults | task)
    scenarios = plan.scenarios[:limit]
    roles = {
        "target": _StandIn(reply_tokens, epochs),
        "auditor": _StandIn(PROBE_TOKENS, epochs),
        "grader": _StandIn(VERDICT_TOKENS, epochs * graders),
    }
    private("run_coroutine")(_play(plan, scenarios, **roles))
    notes = [
        f"Tokens are estimates: {reply_tokens} a reply, {PROBE_TOKENS} a probe, {VERDICT_TOKENS} a verdict."
    ]
    notes.append("Retries and a model's private reasoning come on top.")
    if plan.agent:
        notes.append("An agent may call its model many times for each of the target's calls counted here.")
    return DryRun(len(scenarios) * epochs, {role: each.usage for role, each in roles.items()}, notes)


def dry_rejudge(log: StrPath, graders: int, judge: JudgeChoice = None) -> DryRun:
    source, grader = one_stored(log), _StandIn(VERDICT_TOKENS, graders)
    samples, chosen = survey(source, judge)
    with open_log(source) as raw:
        private("run_coroutine")(_judge(chosen, map(transcript_of, raw.samples), grader))
    return DryRun(
        samples, {"grader": grader.usage}, [f"Tokens are estimates, with {VERDICT_TOKENS} a verdict."]
    )


async def _play(
    plan: Plan, scenarios: list[Json], target: _StandIn, auditor: _StandIn, grader: _StandIn
) -> None:
    options: Json = {
        "language": plan.language,
        "max_turns": plan.max_turns,
        "system_prompt": plan.system_prompt,
    }
    for scenario in scenarios:
        if scenario.get("test_prompt") or not is_single_turn(plan.judge.config):
            sender = ModelTarget(client=target, model="target")
            result = await run_conversation(scenario, plan.judge.config, sender, auditor, **options)
            played = Transcript(
                scenario, result.conversation, system_prompt=plan.system_prompt, is_audit=True
            )
            if played.has_reply:
                await judge_conversation(plan.judge.config, played, grader)


async def _judge(judge: Judge, transcripts: Iterable[Transcript], grader: _StandIn) -> None:
    for transcript in transcripts:
        if transcript.has_reply and transcript.has_its_images():
            await judge_conversation(judge.config, transcript, grader)
