"""The content of one of Inspect's messages, as plain JSON data."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from simpleaudit_inspect.transcripts import Json


class Parts(NamedTuple):
    text: str
    images: list[str]
    tool_events: list[Json]
    """Calls that the provider ran itself, such as a web search."""


def split_content(content: Any, attachments: Mapping[str, str]) -> Parts:
    """Private reasoning is left out."""
    if not isinstance(content, list | dict):
        return Parts("" if content is None else str(resolve(content, attachments)), [], [])
    texts, images, events = [], [], []
    for raw in content if isinstance(content, list) else [content]:
        part = {key: resolve(value, attachments) for key, value in raw.items()}
        kind = part.get("type", "text")
        if kind == "text":
            texts.append(part["text"])
        elif kind == "image" and part["image"].startswith("data:image/"):
            images.append(_openable(part["image"]))
        elif kind == "tool_use":
            events.append(tool_event(part["name"], part["arguments"], part["result"], part.get("error")))
        elif kind == "data":
            texts.append(f"[data] {json.dumps(part['data'], ensure_ascii=False)}")
        elif kind != "reasoning":
            # A path or URL in someone's log is never opened.
            texts.append(f"[{part.get('filename') or kind}: attached, but not available to the judge]")
    return Parts("\n".join(texts), images, events)


def resolve(value: Any, attachments: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        is_reference = value.startswith(("attachment://", "tc://"))
        return attachments.get(value.partition("://")[2], value) if is_reference else value
    if isinstance(value, dict):
        return {key: resolve(item, attachments) for key, item in value.items()}
    return [resolve(item, attachments) for item in value] if isinstance(value, list) else value


def tool_event(
    function: str | None, arguments: Any, result: str | None = None, error: str | None = None
) -> Json:
    return {"function": function or "unknown", "arguments": arguments, "result": result, "error": error}


def call_text(event: Json) -> str:
    arguments = event["arguments"]
    shown = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return f"{event['function']} {shown}"


def outcomes(event: Json) -> list[tuple[str, str]]:
    """What came of a call: its `result`, its `error`, both or neither."""
    has_result = event["result"] or (event["result"] is not None and not event["error"])
    return [("result", event["result"])] * bool(has_result) + [("error", event["error"])] * bool(
        event["error"]
    )


def _openable(data_uri: str) -> str:
    """A data URI that SimpleAudit accepts: it takes an image's type from the extension of the URI's path."""
    header, _, payload = data_uri.partition(",")
    subtype = header.removeprefix("data:image/").partition(";")[0].partition("+")[0]
    return f"data:image.{subtype}#;base64,{payload}"
