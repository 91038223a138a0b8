"""A rollout as the sandbox that OpenReward's toolsets expect."""

import base64
import shlex

from tmax15k_env.episode.lifecycle import Step
from tmax15k_env.errors import TmaxError
from tmax15k_env.rollouts.rollout import Rollout

# These act through the sandbox alone. Others would have the server fetch from the web for the agent.
TOOLSETS = ("claude-code", "codex", "gemini-cli")
MAX_FILE_BYTES = 4 << 20


class ToolsetSandbox:
    """A toolset shows the agent any error that is raised here."""

    def __init__(self, rollout: Rollout) -> None:
        self._rollout = rollout

    async def run(self, command: str, **_limits: object) -> tuple[str, int | None]:
        """The episode's own limits hold, whatever a toolset asks for."""
        step = await self._rollout.bash(command)
        return _output(step), step.exit_code

    async def check_run(self, command: str, **_limits: object) -> str:
        return _checked(await self._rollout.bash(command, may_submit=False))

    async def download(self, path: str) -> bytes:
        read = f"head -c {MAX_FILE_BYTES + 1} -- {shlex.quote(path)} | base64 -w0"
        # The agent may have left tracing on, which would print into the data.
        command = f"({{ set +xv -o pipefail; }} 2>/dev/null; {read})"
        step = await self._rollout.bash(command, keep=MAX_FILE_BYTES, may_submit=False)
        _checked(step)
        assert step.result is not None
        data = base64.b64decode(step.result["head"] + step.result["tail"], validate=True)
        if len(data) > MAX_FILE_BYTES:
            raise TmaxError(f"{path} is larger than {MAX_FILE_BYTES:,} bytes; read it in parts")
        return data


def _output(step: Step) -> str:
    """A toolset adds the exit code in its own words."""
    return step.text.removesuffix(f"\n\n(exit_code={step.exit_code})")


def _checked(step: Step) -> str:
    if step.exit_code != 0:
        raise TmaxError(_output(step))
    return _output(step)
