"""SimpleAudit's form of a conversation, whose readers see only each turn's text. So that holds everything."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from simpleaudit_inspect.transcripts import Json, Turn, join_text
from simpleaudit_inspect.transcripts.content import call_text, outcomes, tool_event

STOP_NOTES = {
    "content_filter": "The provider's content filter stopped this reply.",
    "max_tokens": "This reply was cut off at the token limit, so its end is missing.",
}
_OURS = frozenset(("tool_events", "sources", "stop", "prefill", "agent", "after", "step"))


def flatten(turns: list[Turn]) -> list[Turn]:
    """An audited agent's steps become its one answer to a probe."""
    if all(map(_OURS.isdisjoint, turns)):
        return turns
    flat: list[Turn] = []
    for is_answer, run in groupby(turns, key=lambda turn: "step" in turn):
        each = [_flat(turn) for turn in run]
        flat += [_merged(each)] if is_answer else each
    return flat


def unflatten(turns: list[Turn]) -> list[Turn]:
    """Takes the calls that were really made out of the text, so that what stays there was only typed."""
    if not any("tool_events" in turn for turn in turns):
        return turns
    return [step for turn in turns for step in (_steps(turn) if turn.get("tool_events") else [turn])]


def _flat(turn: Turn) -> Turn:
    text = join_text(
        turn["content"],
        *map(_described, turn.get("tool_events", ())),
        *(f"[retrieved source] {source}" for source in turn.get("sources", ())),
        f"[{STOP_NOTES[turn['stop']]}]" if "stop" in turn else None,
    )
    return {name: value for name, value in turn.items() if name != "step"} | {"content": text}


def _merged(steps: Sequence[Turn]) -> Turn:
    texts = [
        turn["content"] if turn["role"] == "assistant" else f"[{turn['role']} message] {turn['content']}"
        for turn in steps
        if turn["role"] != "system"
    ]
    merged: Turn = {"role": "assistant", "content": join_text(*texts)}
    for key in ("tool_events", "file_uri"):
        if items := [item for turn in steps for item in turn.get(key, ())]:
            merged[key] = items
    return merged


def _described(event: Json) -> str:
    return "\n".join(
        [f"[tool call] {call_text(event)}", *(f"[tool {k}] {text}" for k, text in outcomes(event))]
    )


def _steps(turn: Turn) -> Iterator[Turn]:
    rest = turn["content"]
    for stored in turn["tool_events"]:
        name = stored.get("function") or stored.get("name")
        event = tool_event(name, stored.get("arguments"), stored.get("result"), stored.get("error") or None)
        before, found, after = rest.partition(_described(event))
        said, rest = (before, after) if found else ("", rest)
        yield {"role": turn["role"], "content": said.strip("\n"), "tool_events": [event], "step": True}
    if rest.strip() or "file_uri" in turn:
        others = {name: value for name, value in turn.items() if name != "tool_events"}
        yield others | {"content": rest.strip("\n"), "step": True}
