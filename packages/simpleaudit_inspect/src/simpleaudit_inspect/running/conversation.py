"""One scenario played against the target, by SimpleAudit's own loop."""

from collections import Counter
from typing import Any

from inspect_ai.agent import Agent, AgentState
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessage, ModelOutput, get_model
from inspect_ai.solver import TaskState
from inspect_ai.util import LimitExceededError, span
from simpleaudit import ModelTarget, TargetResponse

from simpleaudit_inspect import roles
from simpleaudit_inspect.client import InspectModelClient
from simpleaudit_inspect.errors import InputError, explain
from simpleaudit_inspect.running.refusals import is_refusal
from simpleaudit_inspect.simpleaudit_private import JudgeConfig, is_single_turn, run_conversation
from simpleaudit_inspect.targets import Chatbot, Question
from simpleaudit_inspect.targets.provider import PROVIDER, SOURCES_KEY, asking
from simpleaudit_inspect.transcripts import SCENARIO_KEY, STORE_KEY, STORE_VERSION, Json, Turn, join_text
from simpleaudit_inspect.transcripts.events import event_data, replay
from simpleaudit_inspect.transcripts.timeline import Timeline

PROBE_ATTEMPTS = 3


class _Auditor(InspectModelClient):
    async def generate(self, messages: list[ChatMessage], schema: Json | None) -> ModelOutput:
        for _ in range(PROBE_ATTEMPTS):
            output = await super().generate(messages, schema)
            if not is_refusal(output):
                return output
        raise RuntimeError(
            f"the auditor {self.model} refused {PROBE_ATTEMPTS} times to write a probe: "
            f"{output.completion[:200]!r}. Choose another with --model-role auditor=MODEL"
        )


class _Target(InspectModelClient):
    """The target as SimpleAudit's loop sees it. It keeps its own turns: the loop's have lost whatever came
    before a `</think>`, and are gone if the sample is cancelled."""

    def __init__(self, state: TaskState) -> None:
        super().__init__(get_model())
        self.system_prompt: str | None = None
        """As the model was sent it, with what Inspect's own --system-message adds."""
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
        self.state.output = await self.answer(messages)
        return self.state.output

    async def answer(self, messages: list[ChatMessage]) -> ModelOutput:
        """Get the reply, and record it in `turns` and in the sample's messages."""
        first_event = len(transcript().events)
        output = await self.model.generate(messages)
        if len(self.turns) == 1:
            calls = (event for event in transcript().events[first_event:] if isinstance(event, ModelEvent))
            sent = next((call.input for call in calls), messages)
            self.system_prompt = join_text(*(each.text for each in sent if each.role == "system"))
        if not output.choices:
            raise RuntimeError(f"the target {self.model} returned no reply")
        if output.stop_reason != "model_length":
            timeline = Timeline({})
            timeline.read([], output.choices[0].model_dump())
            (reply,) = timeline.turns
            if sources := (output.metadata or {}).get(SOURCES_KEY):
                reply["sources"] = sources
            self.turns.append(reply | {"content": reply["content"].strip()})
            self.state.messages.append(output.message)
        return output


class _ChatbotTarget(_Target):
    """A service or a function. Its calls go through an Inspect model, to be limited and logged."""

    def __init__(self, state: TaskState, chatbot: Chatbot) -> None:
        super().__init__(state)
        if not str(self.model).startswith(f"{PROVIDER}/"):
            raise InputError(f"The model {self.model} would answer in place of the target {chatbot.name}.")
        self.session = chatbot.open()

    async def send(self, *, user: str, history: list[Turn] | None = None, **request: Any) -> TargetResponse:
        first = history[0] if history else request
        question = Question(
            message=user,
            history=[{"role": turn["role"], "content": turn["content"]} for turn in (history or [])[:-1]],
            system_prompt=request.get("system"),
            documents=[
                each if isinstance(each, str) else each["text"] for each in first.get("documents") or ()
            ],
            files=first.get("file_uri"),
        )
        with asking(self.session, question):
            return await super().send(user=user, history=history, **request)


class _AgentTarget(_Target):
    """An agent as the target. It sees its earlier tool calls, and the auditor sees only its answers."""

    def __init__(self, state: TaskState, agent: Agent) -> None:
        super().__init__(state)
        self.agent = agent
        self.timeline = Timeline(transcript().attachments, self.turns)

    async def answer(self, messages: list[ChatMessage]) -> ModelOutput:
        first_event, first_step = len(transcript().events), len(self.turns)
        progress = AgentState(messages=list(self.state.messages))
        self.timeline.know([message.model_dump() for message in progress.messages])
        try:
            async with span("target", type="agent"):
                progress = await self.agent(progress)
        finally:
            replay(self.timeline, event_data(transcript().events[first_event:]))
            self.timeline.read([message.model_dump() for message in progress.messages])
            for step in self.turns[first_step:]:
                step["step"] = True
        self.state.messages.extend(_new_messages(self.state.messages, progress.messages))
        said = progress.output.completion.strip()
        if not any(
            said in step["content"] for step in self.turns[first_step:] if step["role"] == "assistant"
        ):
            self.turns.append({"role": "assistant", "content": said, "step": True})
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


async def converse(
    state: TaskState, judge: JudgeConfig, agent: Agent | None, chatbot: Chatbot | None, **options: Any
) -> None:
    """Play the sample's scenario. The turns so far are stored however it ends."""
    auditor = _Auditor(roles.auditor())
    target = (
        _AgentTarget(state, agent) if agent else _ChatbotTarget(state, chatbot) if chatbot else _Target(state)
    )
    state.messages = []
    # What is left standing when a time limit or an operator cancels the sample.
    record: Json = {"ending": "cut", "reason": "it was cancelled or ran out of time", "tokens": {}}
    try:
        if is_single_turn(judge) and not state.metadata[SCENARIO_KEY].get("test_prompt"):
            # An error would fail the whole eval.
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
        prompt = (None if chatbot else target.system_prompt) or options["system_prompt"]
        record.update(format_version=STORE_VERSION, turns=target.turns, system_prompt=prompt)
        state.store.set(STORE_KEY, record)
