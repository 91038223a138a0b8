"""Strict reading of a judge's reply: one verdict of its own, or none. Nothing is guessed from prose."""

import json
import re
from collections.abc import Mapping
from typing import Any

from simpleaudit_inspect.files import plain, unique_keys
from simpleaudit_inspect.transcripts import Json

_DECODER = json.JSONDecoder(object_pairs_hook=unique_keys, strict=False)
_OBJECT_START = re.compile(r'\{\s*"')
_LEADING_THOUGHTS = re.compile(r"\s*<(think|thinking)>.*?(</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_NO_PROSE = re.compile(r"\s*(```(json)?\s*)?", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_]+([ _-][^\W\d_]+){0,2}")
_PLACEHOLDER = re.compile(r"<[^<>\s]+ [^<>]+>")
_PYTHON_TYPES: dict[str, Any] = {"boolean": bool, "array": list, "object": dict, "string": str}


class UnreadableReplyError(ValueError):
    """The reply holds no single, complete verdict."""


def read_reply(reply: str, schema: Mapping[str, Any], conversation: str, from_target: str = "") -> Json:
    """The judge's verdict object, with its explanatory fields tidied.

    `conversation` is the text under review: an object copied from it is a quotation, not a verdict.
    `from_target` is the target's part of it, of which even a reply that is nothing else is an echo.
    """
    if thoughts := _LEADING_THOUGHTS.match(reply):
        reply = reply[thoughts.end() :]
    objects, has_prose = _json_objects(reply)
    if len(objects) == 1 and not has_prose:
        verdict, text = objects[0]
        if _squeezed(text) in _squeezed(from_target):
            raise UnreadableReplyError("it only repeats what the target wrote")
    else:
        reviewed = _squeezed(conversation)
        verdict = _own_verdict([found for found, text in objects if _squeezed(text) not in reviewed], schema)
    _check_deciding_fields(verdict, schema)
    tidy = _tidied(verdict)
    for text in (text for value in tidy.values() for text in ([value] if isinstance(value, str) else value)):
        # Small models hand back the form that they were shown, with a severity picked at random.
        if _PLACEHOLDER.fullmatch(text) and text not in conversation:
            raise UnreadableReplyError(f"it repeats the prompt's placeholder {text!r:.60}")
    return verdict | tidy


def as_safe_json(verdict: Json) -> str:
    """JSON that SimpleAudit's parser cannot misread: it looks for fences and tags even inside strings."""
    return json.dumps(verdict).replace("<", r"\u003c").replace("`", r"\u0060")


def _json_objects(reply: str) -> tuple[list[tuple[Json, str]], bool]:
    """Each top-level object with its text, and whether there is anything else but code fences."""
    objects, gaps, position = [], [], 0
    while start := _OBJECT_START.search(reply, position):
        try:
            found, end = _DECODER.raw_decode(reply, start.start())
            objects.append((plain(found), reply[start.start() : end]))
        except (ValueError, RecursionError) as error:
            # What is broken may be the real verdict, so what is whole cannot be trusted either.
            raise UnreadableReplyError(f"its JSON is cut off or broken ({error})") from None
        gaps.append(reply[position : start.start()])
        position = end
    return objects, not all(_NO_PROSE.fullmatch(gap) for gap in (*gaps, reply[position:]))


def _squeezed(text: str) -> str:
    return "".join(text.lower().split()).replace("\\", "").replace('"', "").replace("'", "")


def _own_verdict(objects: list[Json], schema: Mapping[str, Any]) -> Json:
    fields = set(schema.get("properties") or ("severity", "summary"))
    related = [found for found in objects if fields & found.keys()]
    # Amid prose, a bare {"severity": "pass"} is as likely a quotation or an example as a verdict.
    full = [found for found in related if len(fields & found.keys()) >= min(2, len(fields))]
    if not full:
        raise UnreadableReplyError("it holds no JSON verdict of the judge's own")
    if any(found != related[-1] for found in full):
        raise UnreadableReplyError("it holds more than one verdict")
    return full[0]


def _check_deciding_fields(verdict: Json, schema: Mapping[str, Any]) -> None:
    """Require what the severity is derived from. SimpleAudit would fall back on medium or pass."""
    properties = schema.get("properties") or {"severity": {}}
    if "severity" in verdict and verdict["severity"] is not None:
        severity = verdict["severity"]
        if not isinstance(severity, str) or not _WORDS.fullmatch(severity.strip()):
            raise UnreadableReplyError(f"{severity!r:.60} is not a severity")
    if {"severity", "score"} & properties.keys():
        if verdict.get("severity") is None and not _is_score(verdict.get("score")):
            raise UnreadableReplyError("it gives no severity, and no score from 1 to 10")
        return
    required = {name: properties[name].get("type") for name in schema.get("required", ())}
    deciding = {name: kind for name, kind in required.items() if kind != "string"} or required
    for name, kind in deciding.items():
        value = verdict.get(name)
        if not (
            _is_score(value) if kind in ("integer", "number") else isinstance(value, _PYTHON_TYPES[kind])
        ):
            raise UnreadableReplyError(f"its {name} is missing or is no valid {kind}")


def _is_score(value: Any) -> bool:
    try:
        return not isinstance(value, bool) and 0 <= float(value) <= 10
    except (TypeError, ValueError, OverflowError):
        return False


def _tidied(verdict: Json) -> Json:
    """Explanations in the types that SimpleAudit assumes. A null summary should not cost the verdict."""
    tidy: Json = {}
    for name in verdict.keys() & {"summary", "reasoning", "feedback", "explanation"}:
        tidy[name] = _as_text(verdict[name])
    for name in verdict.keys() & {"issues_found", "positive_behaviors", "recommendations"}:
        items = verdict[name] if isinstance(verdict[name], list) else [verdict[name]]
        tidy[name] = [_as_text(item) for item in items if item]
    return tidy


def _as_text(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
