"""A rollout as an OpenReward environment."""

import asyncio
import base64
from typing import ClassVar, get_type_hints

from openreward.environments import (
    Environment,
    JSONObject,
    ListToolsOutput,
    Message,
    RunToolError,
    RunToolOutput,
    RunToolSuccess,
    TextBlock,
    ToolOutput,
    terminal,
    tool,
)
from openreward.environments.session import call_session_tool, list_session_tools
from openreward.toolsets import BUILTIN_TOOLSETS
from pydantic import BaseModel, ConfigDict, Field

from tmax15k_env.episode.observation import OVER
from tmax15k_env.episode.programs import Program
from tmax15k_env.errors import TmaxError
from tmax15k_env.index import Entry
from tmax15k_env.rollouts.api import Rollouts
from tmax15k_env.rollouts.transcript import checked_tags
from tmax15k_env.server.toolsets import TOOLSETS, ToolsetSandbox

NAME = "tmax15k"


class BashInput(BaseModel):
    model_config = ConfigDict(extra="forbid")

    command: str = Field(description="The bash command to execute.")


class Tmax15k(Environment):
    """One session. Of a client's task only `id`, `tags` and `exec` count. Its secrets are never read."""

    rollouts: ClassVar[Rollouts]

    @classmethod
    def over(cls, rollouts: Rollouts) -> type["Tmax15k"]:
        return type(cls.__name__, (cls,), {"rollouts": rollouts})

    @classmethod
    def name(cls) -> str:
        return NAME

    @classmethod
    def list_splits(cls) -> list[str]:
        return cls.rollouts.splits

    @classmethod
    def list_tasks(cls, split: str) -> list[JSONObject]:
        return [cls.spec_of(entry) for entry in cls.rollouts.catalog.split(split)]

    @classmethod
    def spec_of(cls, entry: Entry) -> JSONObject:
        prompts = {"prompt": cls.rollouts.shared.prompt(cls.rollouts.catalog.tasks.get(entry.id).instruction)}
        if mode := cls.rollouts.mode:
            prompts["system_prompt"] = mode.system_prompt
        return {**entry.model_dump(mode="json", exclude={"image", "digest"}), **prompts}

    def __init__(self, task_spec: JSONObject, toolset: str | None = None) -> None:
        task_id = task_spec.get("id", task_spec.get("task_id"))
        if not isinstance(task_id, str) or task_spec.get("task_id", task_id) != task_id:
            raise TmaxError('a task_spec names one task, as {"id": "TASK_ID"}')
        if toolset not in (None, *TOOLSETS):
            raise TmaxError(f"the toolset must be one of {', '.join(TOOLSETS)}")
        if toolset and self.rollouts.mode:
            raise TmaxError("this server has --tmax-prompts, so it offers TMax's one tool and no toolset")
        super().__init__({"id": task_id})
        self.rollout = self.rollouts.start(task_id, checked_tags(task_spec.get("tags")))
        # A harness may pass on any tool name that its model writes, so only the session's maker allows this.
        self._may_exec = task_spec.get("exec") is True
        self._toolset_turn = asyncio.Lock()
        self.sandbox = ToolsetSandbox(self.rollout)
        self._toolset = BUILTIN_TOOLSETS[toolset](self) if toolset else None
        self._told_grade_to: str | None = None

    async def setup(self) -> None:
        await self.rollout.__aenter__()

    def get_prompt(self) -> list[TextBlock]:
        return [TextBlock(text=self.rollout.prompt)]

    def opening(self) -> list[Message]:
        texts = {"system": self.rollout.system_prompt, "user": self.rollout.prompt}
        messages = ({"role": role, "blocks": [TextBlock(text=text)]} for role, text in texts.items() if text)
        return [Message.model_validate(message) for message in messages]

    @tool
    async def bash(self, given: BashInput) -> ToolOutput:
        """Run a bash command in a persistent shell. The working directory and variables last across calls."""
        step = await self.rollout.bash(given.command)
        return ToolOutput(blocks=[TextBlock(text=step.text)], metadata={"exit_code": step.exit_code})

    @terminal
    @tool
    async def submit(self) -> ToolOutput:
        """End the episode and grade the state of its container."""
        await self.rollout.finish()
        return ToolOutput(blocks=[TextBlock(text=OVER)])

    async def session_tools(self) -> ListToolsOutput:
        return await list_session_tools(self, self._toolset) if self._toolset else self.list_tools()

    async def call(self, name: str, arguments: JSONObject) -> RunToolOutput:
        """Whichever tool ends the episode carries the grade, as does a submit that is repeated."""
        if self._told_grade_to is None:
            result = await self._dispatch(name, arguments)
        if self._told_grade_to is not None and not name == self._told_grade_to == "submit":
            return RunToolOutput(RunToolError(reason="episode_finished", error=OVER))
        if (grade := self.rollout.grade) is not None:
            # Such a session's calls overlap and are given up on, so any of them may miss the grade.
            self._told_grade_to = None if self._may_exec else name
            output = ToolOutput(
                # Why a test failed may give the answer away, so it is not in the text that the agent reads.
                blocks=[TextBlock(text=OVER)],
                metadata={"grade": grade.model_dump(mode="json"), "episode": self.rollout.id},
                reward=grade.value if grade.kind == "reward" else None,
                finished=True,
            )
            return _success(output)
        if isinstance(result.root, RunToolSuccess):
            # Some of the SDK's toolsets give every step a reward of 0.
            result.root.output.reward = None
        return result

    async def _dispatch(self, name: str, arguments: JSONObject) -> RunToolOutput:
        # The SDK inspects a tool's signature anew on every call, and the episode orders its own commands.
        is_bash = name == "bash" and self._toolset is None
        if is_bash and len(arguments) == 1 and isinstance(command := arguments.get("command"), str):
            return _success(await self.bash(BashInput.model_construct(command=command)))
        if name == "exec" and self._may_exec:
            return await self._exec(arguments)
        if mode := self.rollouts.mode:
            # TMax's models were told of a wrong call in an ordinary step.
            if name not in ("bash", "submit"):
                return _said(mode.format_error(f"Unknown tool '{name}'. The only available tool is `bash`."))
            if is_bash and "command" not in arguments:
                return _success(await self.bash(BashInput(command="")))
        if self._toolset is None or name == "submit":
            return await call_session_tool(self, None, name, arguments)
        if unknown := self._unknown_arguments(name, arguments):
            return _refused(f"the tool {name} has no argument {', '.join(unknown)[:200]}")
        async with self._toolset_turn:
            with self.rollout.transcript.toolset_call(name, arguments) as note:
                result = await call_session_tool(self, self._toolset, name, arguments)
                note(_text_of(result))
        return result

    def _unknown_arguments(self, name: str, arguments: JSONObject) -> list[str]:
        """The SDK's toolsets would drop them without a word."""
        if (function := getattr(self._toolset, name, None)) is None or not Environment._is_tool(function):
            return []
        takes = (hint for key, hint in get_type_hints(function).items() if key != "return")
        known = {field.alias or key for model in takes for key, field in model.model_fields.items()}
        return sorted(arguments.keys() - known)

    async def _exec(self, arguments: JSONObject) -> RunToolOutput:
        try:
            given = base64.b64decode(str(arguments.get("input", "")), validate=True)
            program = Program.checked(**{**arguments, "input": given})
        except ValueError:
            return _refused("exec: input must be base64")
        except TmaxError as error:
            return _refused(str(error))
        result = await self.rollout.run(program)
        return _success(ToolOutput(blocks=[], metadata=result.model_dump(mode="json")))


def _success(output: ToolOutput) -> RunToolOutput:
    return RunToolOutput(RunToolSuccess(output=output))


def _said(text: str) -> RunToolOutput:
    return _success(ToolOutput(blocks=[TextBlock(text=text)]))


def _refused(why: str) -> RunToolOutput:
    return RunToolOutput(RunToolError(reason="input_validation", error=why))


def _text_of(result: RunToolOutput) -> str:
    if isinstance(result.root, RunToolError):
        return result.root.error
    return "\n".join(block.text for block in result.root.output.blocks if isinstance(block, TextBlock))
