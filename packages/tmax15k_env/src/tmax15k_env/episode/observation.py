"""What the agent reads: the prompt, and a command's result."""

from typing import Any

from tmax15k_env.guest.protocol import CommandResult

KEPT_CHARACTERS = 5000
SUBMIT_MARKER = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"
OVER = "The episode is over."
# Some harnesses grade an episode that ends in a plain reply and others do not. The marker works in all.
HOW_TO_FINISH = (
    f"When the task is done, run the command `echo {SUBMIT_MARKER}` by itself. "
    "That ends the episode and has your work graded, so nothing can be changed afterwards."
)
# As in TMax's training.
TURNS = 64
BASH_TOOL: dict[str, Any] = {
    "type": "function",
    "function": {
        "name": "bash",
        "description": "Run a bash command in a persistent shell. "
        "The working directory and variables last across calls.",
        "parameters": {
            "type": "object",
            "properties": {"command": {"type": "string", "description": "The bash command to execute."}},
            "required": ["command"],
        },
    },
}
"""In the form of OpenAI's chat API."""

TOO_LONG = (
    "The output of your last command was too long, so only its start and end are shown.\n"
    "Narrow it with head, tail, sed or a more selective search, or redirect it to a file and search that.\n"
)


def prompt_for(instruction: str) -> str:
    return f"{instruction.rstrip()}\n\n{HOW_TO_FINISH}"


def shortened(head: str, elided: int, tail: str, hint: str = TOO_LONG) -> str:
    return (
        f"{hint}\n\n---- HEAD ({len(head)} chars) ----\n{head}\n"
        f"---- {elided} chars elided ----\n---- TAIL ({len(tail)} chars) ----\n{tail}"
    )


def render(result: CommandResult) -> str:
    output = result["head"] + result["tail"]
    if result["elided"]:
        output = shortened(result["head"], result["elided"], result["tail"])
    notes = "".join(f"\n[{note}]" for note in result["notes"])
    return f"{output or '(no output)'}{notes}\n\n(exit_code={result['exit_code']})"


def is_submission(command: str, result: CommandResult) -> bool:
    """The command prints the marker as a line of its own. Reading a file that holds it does not count."""
    lines = (result["head"] + result["tail"]).splitlines()
    return SUBMIT_MARKER in command and any(line.strip() == SUBMIT_MARKER for line in lines)
