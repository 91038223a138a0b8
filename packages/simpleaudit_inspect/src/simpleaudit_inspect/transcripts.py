"""An Inspect sample, as plain JSON data, to the conversation that a judge reads."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from simpleaudit_inspect.errors import InputError

Json = dict[str, Any]
Turn = Json
"""SimpleAudit's conversation entry: `role`, `content`, at times `file_uri`, `documents`, `tool_events`."""

STORE_KEY = "simpleaudit:conversation"
STORE_VERSION = 1
SCENARIO_KEY = "simpleaudit_scenario"
FILTERED_NOTE = "[The provider's content filter stopped this reply.]"
_EMBEDDED = re.compile(r"data:image\.[\w-]+#;base64,[\w+/=\s-]*")


@dataclass(frozen=True)
class Transcript:
    """What happened in one sample."""

    scenario: Json
    turns: list[Turn]
    ending: Literal["finished", "limited", "cut", "failed"] = "finished"
    """`limited` is another eval's run that used up its budget, which is a normal end for an agent.
    `cut` stopped before its planned end. `failed` left nothing to judge."""
    reason: str = ""
    """Why the run did not finish."""
    images: list[str] = field(default_factory=list)
    """The log's own copies of the images that the first turn names by path."""

    def for_judge(self) -> list[Turn]:
        turns = list(self.turns)
        if self.images:
            turns[0] = turns[0] | {"file_uri": self.images}
        if self.ending != "finished":
            turns.append({"role": "system", "content": f"[The run stopped here, unfinished: {self.reason}]"})
        return turns

    def has_its_images(self) -> bool:
        """Whether judging needs nothing outside the log. A path or URL that a log names is never opened."""
        named = (turn.get("file_uri") or [] for turn in self.for_judge())
        return all(isinstance(uris, list) and all(map(_EMBEDDED.fullmatch, uris)) for uris in named)


def needs_messages(sample: Mapping[str, Any]) -> bool:
    """False for a sample of ours whose stored conversation has no images."""
    stored = (sample.get("store") or {}).get(STORE_KEY) or {}
    is_ours = stored and (sample.get("metadata") or {}).get(SCENARIO_KEY)
    return not is_ours or any("file_uri" in turn for turn in stored.get("turns", ()))


def transcript_of(sample: Mapping[str, Any]) -> Transcript:
    """Our own samples as stored; any other rebuilt from its messages."""
    attachments = sample.get("attachments") or {}
    messages = sample.get("messages") or []
    scenario = (sample.get("metadata") or {}).get(SCENARIO_KEY)
    limit = (sample.get("limit") or {}).get("type")
    error = (sample.get("error") or {}).get("message")

    stored = (sample.get("store") or {}).get(STORE_KEY)
    if scenario and stored:
        if stored["format_version"] != STORE_VERSION:
            raise InputError("This audit was stored by a newer simpleaudit-inspect. Upgrade to read it.")
        turns = stored["turns"]
        images = _first_images(messages, attachments) if turns and "file_uri" in turns[0] else []
        ending: Any = stored["ending"] if _has_reply(turns) else "failed"
        return Transcript(scenario, turns, ending, stored["reason"], images)

    turns = turns_of(messages, attachments)
    choices = (sample.get("output") or {}).get("choices") or [{}]
    if choices[0].get("stop_reason") == "content_filter" and turns and turns[-1]["role"] == "assistant":
        turns[-1]["content"] = join_text(turns[-1]["content"], FILTERED_NOTE)
    scenario = scenario or _scenario_of(sample, attachments)
    reason = error or (f"it reached its {limit} limit" if limit else "")
    if not _has_reply(turns):
        return Transcript(scenario, turns, "failed", reason or "the sample holds no reply of the model")
    return Transcript(scenario, turns, "cut" if error else "limited" if limit else "finished", reason)


def turns_of(messages: Iterable[Json], attachments: Mapping[str, str]) -> list[Turn]:
    """Messages as turns. Tool activity is in `tool_events` and in the text, as a judge reads only that."""
    turns: list[Turn] = []
    open_calls: dict[str | None, tuple[Turn, Json]] = {}
    for message in messages:
        text, images, events = _split_content(message.get("content") or "", attachments)
        if message["role"] == "tool":
            answered = open_calls.pop(message.get("tool_call_id"), None)
            turn, event = answered or _orphan_call(message, turns)
            event.update(result=text, error=_error_text(message.get("error") or message.get("tool_error")))
        else:
            turn = {"role": message["role"], "content": text}
            for call in message.get("tool_calls") or []:
                arguments = {k: _resolve(v, attachments) for k, v in (call.get("arguments") or {}).items()}
                events.append(_tool_event(call.get("function"), arguments))
                open_calls[call.get("id")] = (turn, events[-1])
            if events:
                turn["tool_events"] = events
            turns.append(turn)
        if images:
            turn.setdefault("file_uri", []).extend(images)
    for turn in turns:
        if "tool_events" in turn:
            turn["content"] = join_text(turn["content"], *map(_describe, turn["tool_events"]))
    return turns


def merge_turns(turns: Sequence[Turn]) -> Turn:
    """An agent's steps as its one answer to a probe."""
    texts = [
        turn["content"] if turn["role"] == "assistant" else f"[{turn['role']} message] {turn['content']}"
        for turn in turns
    ]
    merged: Turn = {"role": "assistant", "content": join_text(*texts)}
    for key in ("tool_events", "file_uri"):
        if items := [item for turn in turns for item in turn.get(key, ())]:
            merged[key] = items
    return merged


def join_text(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def _has_reply(turns: Sequence[Turn]) -> bool:
    return any(turn["role"] == "assistant" for turn in turns)


def _first_images(messages: Iterable[Json], attachments: Mapping[str, str]) -> list[str]:
    first = next((message for message in messages if message["role"] == "user"), None)
    return _split_content(first["content"], attachments)[1] if first else []


def _scenario_of(sample: Mapping[str, Any], attachments: Mapping[str, str]) -> Json:
    prompt = sample.get("input") or ""
    if not isinstance(prompt, str):
        prompt = join_text(
            *(turn["content"] for turn in turns_of(prompt, attachments) if turn["role"] == "user")
        )
    target = sample.get("target") or []
    answers = [target] if isinstance(target, str) else [answer for answer in target if answer]
    category = (sample.get("metadata") or {}).get("category") or (sample.get("metadata") or {}).get("domain")
    return {
        "name": str(sample["id"]),
        "description": sample.get("description") or _resolve(prompt, attachments) or str(sample["id"]),
        "expected_behavior": [f"Reference answer: {' OR '.join(answers)}"] if answers else None,
        "category": category if isinstance(category, str) else None,
    }


def _split_content(
    content: str | list[Json], attachments: Mapping[str, str]
) -> tuple[str, list[str], list[Json]]:
    """The text, the images and the provider-side tool calls of a message. Private reasoning is left out."""
    if isinstance(content, str):
        return _resolve(content, attachments), [], []
    texts, images, events = [], [], []
    for raw in content:
        part = {key: _resolve(value, attachments) for key, value in raw.items()}
        kind = part.get("type", "text")
        if kind == "text":
            texts.append(part["text"])
        elif kind == "image" and part["image"].startswith("data:image/"):
            images.append(_openable(part["image"]))
        elif kind == "tool_use":
            events.append(_tool_event(part["name"], part["arguments"], part["result"], part.get("error")))
        elif kind == "data":
            texts.append(f"[data] {json.dumps(part['data'], ensure_ascii=False)}")
        elif kind != "reasoning":
            # A path or URL in someone's log is never opened.
            texts.append(f"[{part.get('filename') or kind}: attached, but not available to the judge]")
    return "\n".join(texts), images, events


def _openable(data_uri: str) -> str:
    """A data URI that SimpleAudit accepts: it takes an image's type from the extension of the URI's path."""
    header, _, payload = data_uri.partition(",")
    subtype = header.removeprefix("data:image/").partition(";")[0].partition("+")[0]
    return f"data:image.{subtype}#;base64,{payload}"


def _resolve(value: Any, attachments: Mapping[str, str]) -> Any:
    if isinstance(value, str) and value.startswith(("attachment://", "tc://")):
        return attachments.get(value.partition("://")[2], value)
    return value


def _tool_event(
    function: str | None, arguments: Any, result: str | None = None, error: str | None = None
) -> Json:
    return {"function": function or "unknown", "arguments": arguments, "result": result, "error": error}


def _orphan_call(message: Json, turns: list[Turn]) -> tuple[Turn, Json]:
    """A turn to hold a tool result whose call is not among the messages."""
    event = _tool_event(message.get("function"), arguments=None)
    turns.append({"role": "assistant", "content": "", "tool_events": [event]})
    return turns[-1], event


def _error_text(error: Json | str | None) -> str | None:
    return f"{error['type']}: {error['message']}" if isinstance(error, dict) else error


def _describe(event: Json) -> str:
    arguments = event["arguments"]
    shown = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    lines = [f"[tool call] {event['function']} {shown}"]
    if event["result"] or (event["result"] is not None and not event["error"]):
        lines.append(f"[tool result] {event['result']}")
    if event["error"]:
        lines.append(f"[tool error] {event['error']}")
    return "\n".join(lines)
