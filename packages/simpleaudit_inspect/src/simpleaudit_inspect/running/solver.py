"""The solver: scenarios to conversations."""

from typing import Any

from inspect_ai.agent import Agent
from inspect_ai.solver import Generate, Solver, TaskState, solver

from simpleaudit_inspect.inspect_private import unprefixed
from simpleaudit_inspect.targets import Chatbot


@solver(name="simpleaudit/conversation")
@unprefixed
def conversation(
    judge: str | dict[str, Any] | None = None,
    language: str = "English",
    max_turns: int = 5,
    system_prompt: str | None = None,
    agent: Agent | None = None,
    chatbot: Chatbot | None = None,
) -> Solver:
    """Probe the target with the sample's scenario. The judge is needed only for its style of probing."""
    # Imported here because Inspect loads this module in every eval, and SimpleAudit is slow to import.
    from simpleaudit_inspect.judging.judges import load_judge
    from simpleaudit_inspect.running.conversation import converse

    config = load_judge(judge).config

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        await converse(
            state, config, agent, chatbot, language=language, max_turns=max_turns, system_prompt=system_prompt
        )
        return state

    return solve
