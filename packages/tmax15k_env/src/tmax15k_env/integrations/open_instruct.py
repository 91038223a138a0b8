"""An `RLEnvironment` for TMax's open-instruct.

`python -m tmax15k_env.integrations.open_instruct SCRIPT ARGS...` runs a training script that can name it.
"""

import runpy
import sys
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar

from gradecore import Ungraded
from open_instruct.environments.base import BaseEnvConfig, EnvCall, RLEnvironment, StepResult
from openenv.core.env_server.types import State

from tmax15k_env.episode.observation import BASH_TOOL, HOW_TO_FINISH
from tmax15k_env.errors import TmaxError
from tmax15k_env.remote import RemoteRollout, RemoteRollouts

# open-instruct's reward is a plain number. It can leave out of a batch only a rollout that is not done.
_LEAVE_OUT_UNFINISHED = "--mask_non_submitting_completions"


class Tmax15kEnv(RLEnvironment):
    config_name = "tmax15k"

    def __init__(self, url: str | None = None, run: str | None = None, call_name: str = "") -> None:
        self._server = RemoteRollouts(url)
        self._tags = {"run": run}
        self._rollout: RemoteRollout | None = None
        self._steps = 0
        self._max_steps: int | None = None

    @classmethod
    def get_tool_definitions(cls) -> list[dict[str, Any]]:
        return [BASH_TOOL]

    def get_tool_call_format_error_message(self) -> str:
        """Without this, a plain reply would end the rollout unseen by us, and so with 0."""
        return f"Call the `bash` tool to go on. {HOW_TO_FINISH}"

    async def reset(
        self, task_id: str | None = None, max_steps: int | None = None, **row: Any
    ) -> tuple[StepResult, list[dict[str, Any]]]:
        await self.close()
        if task_id is None:
            raise TmaxError("each row's env_config needs a task_id")
        rollout = self._server.start(task_id, self._tags | (row.get("tags") or {}), may_exec=False)
        self._rollout, self._steps, self._max_steps = await rollout.__aenter__(), 0, max_steps
        return StepResult(result=rollout.prompt, metadata={"task_id": task_id}), self.get_tool_definitions()

    async def step(self, call: EnvCall) -> StepResult:
        if (rollout := self._rollout) is None:
            raise RuntimeError("call reset() first")
        self._steps += 1
        step = await rollout.call(call.name, call.args)
        if step.grade is None and self._steps != self._max_steps:
            return StepResult(result=step.text, metadata={"exit_code": step.exit_code})
        grade = await rollout.finish()
        await rollout.close()
        metadata = {"grade": grade.model_dump(mode="json"), "episode": rollout.id}
        if isinstance(grade, Ungraded):
            return StepResult(result=step.text, metadata=metadata | {"error": f"ungraded: {grade.message}"})
        return StepResult(result=step.text, reward=grade.value, done=True, metadata=metadata)

    def get_metrics(self) -> dict[str, float]:
        grade = self._rollout.grade if self._rollout else None
        return {"step_count": float(self._steps), "ungraded": float(isinstance(grade, Ungraded))}

    def state(self) -> State:
        return State(episode_id=self._rollout.task_id if self._rollout else None, step_count=self._steps)

    async def close(self) -> None:
        if self._rollout is not None:
            await self._rollout.close()

    shutdown = close


@dataclass
class Tmax15kEnvConfig(BaseEnvConfig):
    tool_class: ClassVar[type[RLEnvironment]] = Tmax15kEnv
    url: str | None = None
    run: str | None = None


def launch(script: str, *arguments: str) -> None:
    from open_instruct.environments.tools.tools import TOOL_REGISTRY

    TOOL_REGISTRY[Tmax15kEnv.config_name] = Tmax15kEnvConfig
    is_chosen = any(word.partition("=")[0] == _LEAVE_OUT_UNFINISHED for word in arguments)
    sys.argv = [script, *arguments, *(() if is_chosen else (_LEAVE_OUT_UNFINISHED, "true"))]
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(f"usage: python -m {__spec__.name} open_instruct/grpo_fast.py ARGS...")
    # Ray's workers must find the class under its real name, not in `__main__`.
    import_module(__spec__.name).launch(*sys.argv[1:])
