"""What the model gets: a fresh episode, and one tool."""

from pathlib import Path
from typing import Any

from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolCall, ToolCallContent, ToolCallView, tool


@solver
def start_episode(
    tasks: str, limits: dict[str, Any], tmax_prompts: str | None = None, runtime: str | None = None
) -> Solver:
    """The task's setup step, so that it also runs ahead of a solver of the user's."""
    from tmax15k_env.episode.lifecycle import Limits
    from tmax15k_env.inspect import sessions

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        await sessions.start(state, Path(tasks), Limits(**limits), tmax_prompts, runtime)
        state.tools = [bash()]
        return state

    return solve


def _as_code(call: ToolCall) -> ToolCallView:
    # Indented, because a command could close a fence.
    code = "".join(f"    {line}\n" for line in str(call.arguments.get("command", "")).splitlines())
    return ToolCallView(call=ToolCallContent(title="bash", format="markdown", content=code))


# The episode has already cut the output, in the way that TMax's models know.
@tool(viewer=_as_code, max_output=0)
def bash() -> Tool:
    """The shell of the running sample's episode, for agents that bring their own list of tools."""
    from tmax15k_env.inspect import sessions

    async def execute(command: str) -> str:
        """Run a bash command in a persistent shell. The working folder and variables last between calls.

        Args:
            command: The bash command to run.
        """
        return await sessions.bash(command)

    return execute
