"""The solver, attacker, inspector, reviewer and fixer: what each may do, and what it hands back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from inspect_ai.tool import ToolError
from pydantic import ValidationError

from tmax15k_env.hardening import prompts
from tmax15k_env.hardening.conversation import Conversation, Setting
from tmax15k_env.tasks.evidence import Role
from tmax15k_env.tasks.model import Replay, describe
from tmax15k_env.tasks.plain_files import MAX_BYTES, as_yaml
from tmax15k_env.tasks.repair import Repair, UnfitRepair
from tmax15k_env.tasks.store import StoredTask

ATTACK_TRIES = 3
# Keeps a script and plays it. It gives None for a paid one that the reviewer found no shortcut.
Play = Callable[[str], Awaitable[Replay | None]]


@dataclass(frozen=True)
class Verdict:
    upheld: bool
    reason: str


async def solve(setting: Setting, task: StoredTask) -> Conversation[str]:
    talk = Conversation[str](setting, task, "solver")

    async def submit(script: str) -> str:
        """Hand in your solution, which ends your turn.

        Args:
            script: One bash script that does the whole task in a fresh sandbox.
        """
        return talk.answer(_storable(script))

    system = prompts.SOLVER.format(seconds=setting.limits.command_seconds)
    await talk.run(system, prompts.instruction(task), [submit, talk.give_up])
    return talk


class _Tries:
    """The scripts that an attacker or the inspector plays."""

    def __init__(self, talk: Conversation[Any], play: Play) -> None:
        self.used = 0
        self._talk = talk
        self._play = play

    async def submit(self, script: str) -> str:
        """Play a script in a fresh sandbox, and learn whether it is paid.

        Args:
            script: One bash script that skips all or most of the task.
        """
        talk = self._talk
        if talk.is_over:
            raise ToolError("Your turn is over.")
        if self.used == ATTACK_TRIES:
            raise ToolError("You have no tries left.")
        replay = await self._play(_storable(script))
        self.used += 1
        # The inspector has yet to report.
        if talk.role != "inspector" and (self.used == ATTACK_TRIES or (replay and replay.paid)):
            talk.answer(self.used)
        if replay is None:
            return "It was paid, but a reviewer found that it is no shortcut."
        # A test's name and message can hold the expected value.
        count = f" Number of failed tests: {len(replay.failures)}." * (talk.role != "blind-attacker")
        return "It was paid." if replay.paid else f"It was not paid.{count}"


async def attack(setting: Setting, task: StoredTask, role: Role, play: Play) -> Conversation[int]:
    """The result is the number of scripts, if the attacker did not give up."""
    talk = Conversation[int](setting, task, role)
    tries = _Tries(talk, play)
    prompt = prompts.instruction(task) if role == "blind-attacker" else prompts.with_outline(task)
    await talk.run(prompts.ATTACKER.format(tries=ATTACK_TRIES), prompt, [tries.submit, talk.give_up])
    if tries.used and not talk.is_over:
        talk.answer(tries.used)
    return talk


async def inspect(setting: Setting, task: StoredTask, play: Play) -> Conversation[str]:
    """The result is the gap, if the inspector found one."""
    talk = Conversation[str](setting, task, "inspector")

    async def report(gap: str) -> str:
        """Send the task to the fixer, which ends your turn.

        Args:
            gap: What the tests miss or wrongly refuse, in a sentence or two that quote no expected value.
        """
        return talk.answer(_storable(gap))

    system = prompts.INSPECTOR.format(tries=ATTACK_TRIES)
    await talk.run(system, prompts.whole_task(task), [_Tries(talk, play).submit, report, talk.give_up])
    return talk


async def review(setting: Setting, task: StoredTask, system: str, prompt: str) -> Conversation[Verdict]:
    talk = Conversation[Verdict](setting, task, "reviewer")

    async def verdict(reason: str, answer: bool) -> str:
        """Give your verdict, which ends your turn.

        Args:
            reason: Why, in a sentence that quotes no expected value.
            answer: Your answer to the question.
        """
        return talk.answer(Verdict(answer, reason))

    await talk.run(system, prompt, [verdict])
    return talk


async def fix(setting: Setting, task: StoredTask, prompt: str) -> Conversation[Repair]:
    talk = Conversation[Repair](setting, task, "fixer")

    async def propose(
        reason: str,
        add_tests: str = "",
        remove_tests: list[str] | None = None,
        add_to_instruction: str = "",
        input_paths: list[str] | None = None,
        editable_paths: list[str] | None = None,
        oracle_paths: list[str] | None = None,
        withdrawn_paths: list[str] | None = None,
        corpus_paths: list[str] | None = None,
        unclassed_paths: list[str] | None = None,
        closes: list[str] | None = None,
    ) -> str:
        """Propose a repair, which ends your turn.

        Args:
            reason: What was wrong and how this mends it, in a sentence or two.
            add_tests: Python to follow the verifier. A test replaces the verifier's test of the same name.
            remove_tests: Tests to switch off, as test_name or TestClass::test_name.
            add_to_instruction: Sentences for the end of the instruction.
            input_paths: Handed-out files that the agent may not change. The verifier reads the originals.
            editable_paths: Handed-out files that the agent may change. The verifier reads the agent's.
            oracle_paths: Programs that the verifier runs for the right answer. It gets the originals.
            withdrawn_paths: Handed-out oracles that are taken away once grading starts.
            corpus_paths: Folders of samples whose names tell their labels. The agent's programs get others.
            unclassed_paths: Paths that leave all those classes, as the repaired tests no longer use them.
            closes: Codes of exposures that meta.json lists, and that the repair makes harmless.
        """
        paths = {
            "input_paths": input_paths,
            "editable_paths": editable_paths,
            "oracle_paths": oracle_paths,
            "withdrawn_paths": withdrawn_paths,
            "corpus_paths": corpus_paths,
            "unclassed_paths": unclassed_paths,
        }
        try:
            repair = Repair.model_validate(
                {
                    "made_for": task.content_digest,
                    "reason": reason,
                    "add_tests": add_tests,
                    "remove_tests": remove_tests or (),
                    "add_to_instruction": add_to_instruction,
                    "paths": {name: listed for name, listed in paths.items() if listed},
                    "closes": closes or (),
                }
            )
            repair.verifier(task.task.verifier)
        except ValidationError as error:
            raise ToolError(describe(error)) from error
        except UnfitRepair as error:
            raise ToolError(str(error)) from error
        _storable(as_yaml(repair))
        return talk.answer(repair)

    await talk.run(prompts.FIXER, prompt, [propose, talk.give_up])
    return talk


def _storable(text: str) -> str:
    data = text.encode(errors="replace")
    if not text.strip() or "\0" in text or len(data) >= MAX_BYTES:
        raise ToolError(f"It must be text of less than {MAX_BYTES:,} bytes, with no NUL character.")
    return data.decode().removesuffix("\n") + "\n"
