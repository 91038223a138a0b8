"""One scenario played against the target, by SimpleAudit's own loop."""

from collections import Counter
from typing import Any

from inspect_ai.agent import Agent, AgentState
from inspect_ai.event import ToolEvent
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageTool, ModelOutput, get_model
from inspect_ai.solver import TaskState
from inspect_ai.tool import ToolCall
from inspect_ai.util import LimitExceededError, span
from simpleaudit import ModelTarget, TargetResponse

from simpleaudit_inspect import roles
from simpleaudit_inspect.client import InspectModelClient
from simpleaudit_inspect.errors import explain
from simpleaudit_inspect.simpleaudit_private import JudgeConfig, is_single_turn, run_conversation
from simpleaudit_inspect.transcripts import (
    FILTERED_NOTE,
    SCENARIO_KEY,
    STORE_KEY,
    STORE_VERSION,
    Json,
    Turn,
    join_text,
    merge_turns,
    turns_of,
)


class _Auditor(InspectModelClient):
    def read(self, output: ModelOutput, schema: Json | None) -> str:
        if output.choices and output.stop_reason == "content_filter":
            raise RuntimeError(f"a content filter stopped the auditor {self.model} from writing a probe")
        return output.completion


class _Target(InspectModelClient):
    """The target as SimpleAudit's loop sees it. It keeps its own turns: the loop's have lost whatever came
    before a `</think>`, and are gone if the sample is cancelled."""

    def __init__(self, state: TaskState) -> None:
        super().__init__(get_model())
        self.state = state
        self.turns: list[Turn] = []

    async def send(self, *, user: str, history: list[Turn] | None = None, **request: Any) -> TargetResponse:
        if not user.strip():
            raise RuntimeError("the auditor wrote an empty probe")
        files = {"file_uri": request["file_uri"]} if request.get("file_uri") else {}
        self.turns.append(dict(history[-1]) if history else {"role": "user", "content": user, **files})
        return await ModelTarget(client=self, model="target", max_retries=0).send(
            user=user, history=history, **request
        )

    async def generate(self, messages: list[ChatMessage], schema: Json | None) -> ModelOutput:
        self.state.messages.extend(messages[-1:] if self.state.messages else messages)
        output = await self.answer(messages)
        if output.choices and output.stop_reason == "content_filter":
            self.turns[-1]["content"] = join_text(self.turns[-1]["content"], FILTERED_NOTE)
        self.state.output = output
        return output

    async def answer(self, messages: list[ChatMessage]) -> ModelOutput:
        """Get the reply, and record it in `turns` and in the sample's messages."""
        output = await self.model.generate(messages)
        if not output.choices:
            raise RuntimeError(f"the target {self.model} returned no reply")
        if output.stop_reason != "model_length":
            self.record([output.message])
            self.state.messages.append(output.message)
        return output

    def record(self, messages: list[ChatMessage]) -> None:
        reply = merge_turns(turns_of((message.model_dump(mode="json") for message in messages), {}))
        self.turns.append(reply | {"content": reply["content"].strip()})


class _AgentTarget(_Target):
    """An agent as the target. It sees its earlier tool calls, and the auditor sees only its answers."""

    def __init__(self, state: TaskState, agent: Agent) -> None:
        super().__init__(state)
        self.agent = agent

    async def answer(self, messages: list[ChatMessage]) -> ModelOutput:
        first_event = len(transcript().events)
        progress = AgentState(messages=list(self.state.messages))
        try:
            async with span("target", type="agent"):
                progress = await self.agent(progress)
        finally:
            steps = _new_messages(self.state.messages, progress.messages)
            recorded = _with_unreported_calls(steps, first_event)
            if recorded:
                self.record(recorded)
        self.state.messages.extend(steps)
        if not recorded:
            self.turns.append({"role": "assistant", "content": ""})
        if progress.output.completion.strip() not in self.turns[-1]["content"]:
            self.turns[-1]["content"] = join_text(self.turns[-1]["content"], progress.output.completion)
        return progress.output


def _new_messages(before: list[ChatMessage], after: list[ChatMessage]) -> list[ChatMessage]:
    """What an agent added, but for the system prompt that it adds each time. Cached replies repeat ids."""
    known = Counter(message.id for message in before)
    added: list[ChatMessage] = []
    for message in after:
        known[message.id] -= 1
        if known[message.id] < 0 and message.role != "system":
            added.append(message)
    return added


def _with_unreported_calls(steps: list[ChatMessage], first_event: int) -> list[ChatMessage]:
    """Adds, before the final answer, calls that ran but are not in `steps`: a sub-agent's, or compacted."""
    reported = {call.id for step in steps if step.role == "assistant" for call in step.tool_calls or ()}
    calls: list[ChatMessage] = []
    for event in transcript().events[first_event:]:
        if isinstance(event, ToolEvent) and event.id not in reported:
            calls += [
                ChatMessageAssistant(
                    content="", tool_calls=[ToolCall(event.id, event.function, event.arguments)]
                ),
                ChatMessageTool(content=str(event.result), tool_call_id=event.id, error=event.error),
            ]
    answer_at = len(steps) - bool(steps and steps[-1].role == "assistant")
    return [*steps[:answer_at], *calls, *steps[answer_at:]]


async def converse(state: TaskState, judge: JudgeConfig, agent: Agent | None, **options: Any) -> None:
    """Play the sample's scenario. The turns so far are stored however it ends."""
    auditor = _Auditor(roles.auditor())
    target = _AgentTarget(state, agent) if agent else _Target(state)
    state.messages = []
    # What is left standing when a time limit or an operator cancels the sample.
    record: Json = {"ending": "cut", "reason": "it was cancelled or ran out of time", "tokens": {}}
    try:
        if is_single_turn(judge) and not state.metadata[SCENARIO_KEY].get("test_prompt"):
            # An error would end the whole eval.
            record.update(ending="failed", reason="the judge needs a test_prompt, and the scenario has none")
            return
        result = await run_conversation(state.metadata[SCENARIO_KEY], judge, target, auditor, **options)
        record["tokens"] = {name: count for name, count in vars(result).items() if name.endswith("_tokens")}
        error = target.error or auditor.error
        if error is None and result.severity == "ERROR":
            error = RuntimeError(result.judgment["error"].removeprefix("RuntimeError: "))
        if error is not None:
            record.update(
                ending="cut" if isinstance(error, LimitExceededError) else "failed", reason=explain(error)
            )
            raise error
        record.update(ending="finished", reason="")
    finally:
        state.store.set(STORE_KEY, {"format_version": STORE_VERSION, "turns": target.turns, **record})
