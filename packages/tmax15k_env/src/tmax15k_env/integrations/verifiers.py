"""A verifiers environment: the server's tasks, and a harness whose one tool is the server's `bash`."""

import asyncio
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import openai
import verifiers.v1 as vf
from gradecore import Ungraded
from verifiers.v1.envs.single_agent.env import SingleAgentEnvConfig
from verifiers.v1.harnesses.utils.compaction import is_context_overflow
from verifiers.v1.runtimes import ProgramResult, SubprocessConfig

from tmax15k_env.episode.observation import BASH_TOOL, TURNS
from tmax15k_env.errors import TmaxError
from tmax15k_env.remote import RemoteRollout, RemoteRollouts

# By the id of their trace, since tasks and harnesses are shared between rollouts.
_open: dict[str, RemoteRollout] = {}


class TmaxTaskConfig(vf.TaskConfig):
    url: str | None = None
    """The server (default: $TMAX15K_URL, or else http://127.0.0.1:8080)."""
    run: str | None = None
    """The tag `run` of the episodes' records."""


class TmaxTask(vf.Task[vf.TaskData, vf.State, TmaxTaskConfig]):
    async def setup(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        rollout = RemoteRollouts(self.config.url).start(
            self.data.id, {"run": self.config.run}, may_exec=False
        )
        _open[trace.id] = await rollout.__aenter__()

    @vf.reward
    async def solved(self, trace: vf.Trace, runtime: vf.Runtime) -> float:
        """However the agent stopped. With no grade the rollout is an error, and has no reward."""
        rollout = _open[trace.id]
        grade = await rollout.finish()
        trace.info |= {"grade": grade.model_dump(mode="json"), "episode": rollout.id}
        if isinstance(grade, Ungraded):
            raise TmaxError(f"the episode has no grade ({grade.cause}): {grade.message}")
        return grade.value


class TmaxTasksetConfig(vf.TasksetConfig):
    split: str = "train"
    task: TmaxTaskConfig = TmaxTaskConfig()


class TmaxTaskset(vf.Taskset[TmaxTask, TmaxTasksetConfig]):
    def load(self) -> Iterator[TmaxTask]:
        # On a thread, because verifiers may load tasks inside its event loop.
        with ThreadPoolExecutor(1) as thread:
            listing = RemoteRollouts(self.config.task.url).tasks(self.config.split)
            specs = thread.submit(asyncio.run, listing).result()
        for spec in specs:
            system = spec.get("system_prompt") or None
            data = vf.TaskData(id=spec["id"], name=spec["id"], prompt=spec["prompt"], system_prompt=system)
            yield TmaxTask(data, self.config.task)


class TmaxHarness(vf.Harness[vf.HarnessConfig]):
    APPENDS_SYSTEM_PROMPT = True
    # Commands run on the server, never in verifiers' runtime.
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: vf.TaskData,
    ) -> ProgramResult:
        system, prompt = self.resolve_text_prompt(data)
        messages = [
            {"role": role, "content": text} for role, text in (("system", system), ("user", prompt)) if text
        ]
        async with openai.AsyncOpenAI(base_url=endpoint, api_key=secret, timeout=None) as client:
            try:
                await _converse(client, ctx.model, messages, _open[trace.id])
            except openai.APIStatusError as error:
                # A full context ends the attempt, whose work is then graded.
                if not is_context_overflow(error):
                    raise
        return ProgramResult(exit_code=0, stdout="", stderr="")

    async def cleanup(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        if (rollout := _open.pop(trace.id, None)) is not None:
            await rollout.close()


async def _converse(
    client: openai.AsyncOpenAI, model: str, messages: list[Any], rollout: RemoteRollout
) -> None:
    tools: list[Any] = [BASH_TOOL]
    while rollout.grade is None:
        reply = await client.chat.completions.create(model=model, messages=messages, tools=tools)
        message: Any = reply.choices[0].message
        if not message.tool_calls:
            return
        messages.append(message.model_dump(exclude_none=True))
        for call in message.tool_calls:
            text = await _answer(rollout, call.function.name, call.function.arguments)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": text})


async def _answer(rollout: RemoteRollout, tool: str, arguments: str) -> str:
    try:
        given = json.loads(arguments)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        return "The tool's arguments must be a JSON object."
    return (await rollout.call(tool, given)).text


class TmaxEnvConfig(SingleAgentEnvConfig):
    # verifiers' default would rent a hosted sandbox for each rollout, in which nothing would run.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=SubprocessConfig(), max_turns=TURNS)


class TmaxEnv(vf.Env[TmaxEnvConfig]):
    def __init__(self, config: TmaxEnvConfig) -> None:
        super().__init__(config)
        if not isinstance(self._harnesses["agent"], TmaxHarness):
            raise TmaxError("another harness would run its commands outside the task's sandbox; name none")

    async def run(self, task: vf.Task, agents: vf.Agents) -> None:
        await agents.agent.run(task)
