"""The task's arguments, checked and loaded: all that is known of an audit before a call is made."""

from dataclasses import dataclass
from typing import Any

from inspect_ai.agent import Agent

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.judging.judges import Judge, load_judge
from simpleaudit_inspect.running import options
from simpleaudit_inspect.scenarios.selection import select_scenarios
from simpleaudit_inspect.targets import Chatbot
from simpleaudit_inspect.targets.loading import load_chatbot
from simpleaudit_inspect.transcripts import Json


@dataclass(frozen=True)
class Plan:
    scenarios: list[Json]
    judge: Judge
    language: str
    max_turns: int
    system_prompt: str | None
    agent: Agent | None
    chatbot: Chatbot | None


def make_plan(given: dict[str, Any]) -> Plan:
    """`given` has a value for each of the task's arguments."""
    pack, scenarios = given["pack"], given["scenarios"]
    if given["scenarios_file"]:
        if scenarios:
            raise InputError("Give scenarios or scenarios_file, not both.")
        pack, scenarios = None, given["scenarios_file"]
    judge = load_judge(given["judge"])
    chosen = select_scenarios(pack, scenarios, given["names"], given["category"])
    judge.check_fit(chosen)
    prompt = None if given["system_prompt"] is None else options.text("system_prompt", given["system_prompt"])
    chatbot = _chatbot(given)
    if chatbot and prompt and not chatbot.takes_system_prompt:
        raise InputError(
            f"{chatbot.name} would never be sent the system_prompt. Give its request a $system_prompt, or "
            "its function a parameter of that name."
        )
    return Plan(
        scenarios=chosen,
        judge=judge,
        language=options.text("language", given["language"]),
        max_turns=options.turn_count(given["max_turns"]),
        system_prompt=prompt or (chatbot.system_prompt if chatbot else None),
        agent=options.load_agent(given["agent"]),
        chatbot=chatbot,
    )


def _chatbot(given: dict[str, Any]) -> Chatbot | None:
    name = given["target_name"]
    if given["target"] is None:
        if name is not None:
            raise InputError("target_name names a chatbot, and no target was given.")
        return None
    if given["agent"] is not None:
        raise InputError("Give an agent or a target, not both.")
    return load_chatbot(given["target"], None if name is None else str(name))
