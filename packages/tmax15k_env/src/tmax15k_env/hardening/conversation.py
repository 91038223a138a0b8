"""One model in one role, with a sandbox of its own. It shares no message with any other."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from gradecore import Ungraded
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser, execute_tools, get_model
from inspect_ai.tool import ToolDef, ToolError
from inspect_ai.util import span

from tmax15k_env.episode.lifecycle import Episode, Limits
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.tasks.evidence import Role
from tmax15k_env.tasks.store import StoredTask

T = TypeVar("T")
_MAX_IDLE_REPLIES = 3
_REMINDER = "Go on with the tools. Only a call of one of them ends your turn."


class OutOfTokens(TmaxError):
    pass


@dataclass
class Budget:
    """Shared by all conversations of a run. None asks its model again once it is spent."""

    tokens: int | None = None
    spent: int = 0

    def check(self) -> None:
        if self.tokens is not None and self.spent >= self.tokens:
            raise OutOfTokens(f"the budget of {self.tokens:,} tokens is spent")


@dataclass(frozen=True)
class Setting:
    """What the conversations of a run have in common."""

    runtime: Runtime
    limits: Limits
    budget: Budget
    replies: int
    """The most in one conversation."""


class Conversation(Generic[T]):
    """A role's own tools end it, with `answer` or `give_up`."""

    def __init__(self, setting: Setting, task: StoredTask, role: Role) -> None:
        self.role = role
        self.model = get_model(role=role.rpartition("-")[2])
        self.tokens = 0
        self.result: T | None = None
        self.gave_up: str | None = None
        self._setting = setting
        self._task = task
        self._episode: Episode | None = None

    @property
    def is_over(self) -> bool:
        return self.result is not None or self.gave_up is not None

    def answer(self, result: T) -> str:
        self._require_open()
        self.result = result
        return "Thank you."

    async def give_up(self, reason: str) -> str:
        """End your turn without a further answer.

        Args:
            reason: Why, in a sentence.
        """
        self._require_open()
        self.gave_up = reason
        return "Thank you."

    async def run(self, system: str, prompt: str, tools: Sequence[Callable[..., Awaitable[str]]]) -> None:
        """It also ends, with `is_over` false, when the model's replies or context run out."""
        functions: list[Callable[..., Awaitable[str]]] = [self.bash, self.restart, *tools]
        # The episode has already cut the output.
        offered = [ToolDef(each, name=each.__name__, parallel=False, max_output=0) for each in functions]
        messages: list[ChatMessage] = [ChatMessageSystem(content=system), ChatMessageUser(content=prompt)]
        self._setting.budget.check()
        try:
            async with span(self.role, type="agent"):
                await self._talk(messages, offered)
        finally:
            await self.restart()

    async def _talk(self, messages: list[ChatMessage], tools: list[ToolDef]) -> None:
        budget, idle_replies = self._setting.budget, 0
        for _ in range(self._setting.replies):
            budget.check()
            output = await self.model.generate(messages, tools)
            if output.usage is None and budget.tokens is not None:
                raise TmaxError(f"{self.model} reports no token counts, so a budget cannot be kept")
            used = output.usage.total_tokens if output.usage else 0
            self.tokens, budget.spent = self.tokens + used, budget.spent + used
            if output.stop_reason == "model_length":
                return
            messages.append(output.message)
            if output.message.tool_calls:
                messages += (await execute_tools(messages, tools)).messages
            else:
                messages.append(ChatMessageUser(content=_REMINDER))
                idle_replies += 1
            if self.is_over or idle_replies == _MAX_IDLE_REPLIES:
                return

    async def bash(self, command: str) -> str:
        """Run a bash command in a persistent shell. The working folder and variables last between calls.

        Args:
            command: The bash command to run.
        """
        self._require_open()
        if self._episode is None:
            self._episode = Episode(self._setting.runtime, _ungraded(self._task), self._setting.limits)
            await self._episode.start()
        step = await self._episode.bash(command, may_submit=False)
        if isinstance(step.grade, Ungraded):
            raise TmaxError(step.grade.message)
        return step.text if step.grade is None else "The sandbox has ended. Call `restart` for a fresh one."

    async def restart(self) -> str:
        """Throw the sandbox away. The next command runs in a fresh one."""
        episode, self._episode = self._episode, None
        if episode is not None:
            await episode.close()
        return "The next command runs in a fresh sandbox."

    def _require_open(self) -> None:
        if self.is_over:
            raise ToolError("Your turn is over.")


def _ungraded(task: StoredTask) -> LoadedTask:
    """Its sandbox starts even where the verifier is broken, and is never given the verifier or the truth."""
    nothing = "def test_nothing():\n    assert False\n"
    return replace(
        LoadedTask.load(task), verifier=nothing, test_names=("test_nothing",), imports=(), truth=b""
    )
