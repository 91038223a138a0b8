"""A record as a chat, and in Harbor's Agent Trajectory Interchange Format (ATIF).

A record holds what the model did, and not what it said. Why a test failed may give the answer away, so an
export has the reward and none of the grade's text.
"""

import json
from typing import Any

from tmax15k_env.episode.observation import BASH_TOOL
from tmax15k_env.history.table import Row
from tmax15k_env.rollouts.records import EpisodeRecord, StepRecord

Json = dict[str, Any]


def as_chat(row: Row, record: EpisodeRecord) -> Json:
    """`messages` and `tools` are in the form of OpenAI's chat API."""
    messages: list[Json] = [{"role": role, "content": text} for role, text in _opening(record)]
    for number, step in enumerate(record.steps, 1):
        function = {"name": step.tool, "arguments": json.dumps(_arguments(step), ensure_ascii=False)}
        call = {"id": f"call_{number}", "type": "function", "function": function}
        messages.append({"role": "assistant", "content": "", "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": step.output})
    return _about(row, record) | {"messages": messages, "tools": _tools(record)}


def as_atif(row: Row, record: EpisodeRecord) -> Json:
    steps: list[Json] = [{"source": role, "message": text} for role, text in _opening(record)]
    for number, step in enumerate(record.steps, 1):
        call = {"tool_call_id": f"call_{number}", "function_name": step.tool, "arguments": _arguments(step)}
        results = [{"source_call_id": call["tool_call_id"], "content": step.output}]
        steps.append(
            {"source": "agent", "message": "", "tool_calls": [call], "observation": {"results": results}}
        )
    steps[0]["timestamp"] = record.began.isoformat()
    return {
        "schema_version": "ATIF-v1.6",
        "session_id": record.id,
        "agent": {
            "name": row.tags.get("agent", "unknown"),
            "version": "unknown",
            "tool_definitions": _tools(record),
        },
        "steps": [{"step_id": number} | step for number, step in enumerate(steps, 1)],
        "extra": _about(row, record),
    }


def _opening(record: EpisodeRecord) -> list[tuple[str, str]]:
    return [*([("system", record.system_prompt)] if record.system_prompt else []), ("user", record.prompt)]


def _arguments(step: StepRecord) -> Json:
    return ({"command": step.command} if step.command or not step.arguments else {}) | dict(
        json.loads(step.arguments or "{}")
    )


def _tools(record: EpisodeRecord) -> list[Json]:
    """A toolset's definitions are its harness's, and are not recorded."""
    return [] if any(step.arguments for step in record.steps) else [BASH_TOOL]


def _about(row: Row, record: EpisodeRecord) -> Json:
    return {
        "episode": row.id,
        "task": row.task,
        "reward": row.reward,
        "cause": row.cause,
        "tags": dict(row.tags),
        "flags": [flag.code for flag in row.flags],
        "steps_left_out": record.steps_left_out,
    }
