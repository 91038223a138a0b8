"""Recorded runs (`solutions/<model>_summary.json`): known-good solutions, and runs that failed."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tmax15k_env.tasks.sources.bundle import Bundle

MAX_RUNS = 8
SUBMIT = re.compile(
    r"""(?:^|;|&&)[ \t]*echo[ \t]+["']?COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT["']?[ \t]*$""", re.M
)
DONE = re.compile(r"<action>\s*done\s*</action>", re.IGNORECASE)
OPENING, CLOSING = re.compile("<command>", re.IGNORECASE), re.compile("</command>", re.IGNORECASE)
REJECTION = "Could not parse a single <command>"


Runs = tuple[tuple[str, ...], ...]


def recorded_runs(bundle: Bundle) -> tuple[Runs, Runs]:
    """The shortest successful runs, and the shortest failed ones. A damaged record is passed over."""
    runs: dict[bool, set[tuple[str, ...]]] = {True: set(), False: set()}
    for name in bundle.entries:
        if name.startswith("solutions/") and name.endswith("summary.json"):
            try:
                for result in json.loads(bundle.read(name)).get("results", []):
                    if result.get("success") is not None and result.get("messages"):
                        runs[bool(result["success"])].add(tuple(_commands(result["messages"])))
            except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
                continue
    return _shortest(runs[True]), _shortest(runs[False] - runs[True])


def _shortest(runs: set[tuple[str, ...]]) -> Runs:
    return tuple(sorted(runs - {()}, key=lambda run: (len(run), run))[:MAX_RUNS])


def _commands(messages: list[dict[str, Any]]) -> Iterator[str]:
    for message, reply in zip(messages, [*messages[1:], {}], strict=False):
        if message.get("role") != "assistant" or str(reply.get("content")).startswith(REJECTION):
            continue
        calls = message.get("tool_calls")
        # TMax's harness ran only the first call of a message.
        command = _called(calls[0]) if calls else _tagged(str(message.get("content") or ""))
        work = SUBMIT.sub("", command)
        if work.strip():
            yield work.encode(errors="replace").decode()
        if work != command:
            return


def _called(call: dict[str, Any]) -> str:
    arguments = call["function"]["arguments"]
    try:
        command = (json.loads(arguments) if isinstance(arguments, str) else arguments)["command"]
    except (ValueError, TypeError, KeyError):
        return ""  # The harness did not run it either.
    return command if isinstance(command, str) else ""


def _tagged(content: str) -> str:
    """Endless Terminals runs a reply's last command, unless the reply says that it is done."""
    closed = [part for part in CLOSING.split(content)[:-1] if OPENING.search(part)]
    if not closed or DONE.search(content):
        return ""
    command = OPENING.split(closed[-1], maxsplit=1)[1].strip()
    return "" if command.lower() == "done" else command
