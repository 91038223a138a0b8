"""An Inspect sample, as plain JSON data, to its transcript."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from simpleaudit_inspect.errors import InputError, own_words
from simpleaudit_inspect.transcripts import (
    RESULT_KEY,
    SCENARIO_KEY,
    STORE_KEY,
    STORE_VERSION,
    Ending,
    Json,
    Transcript,
    Turn,
    acted,
    join_text,
)
from simpleaudit_inspect.transcripts.content import resolve, split_content
from simpleaudit_inspect.transcripts.events import replay
from simpleaudit_inspect.transcripts.plain_turns import unflatten
from simpleaudit_inspect.transcripts.timeline import MARKED_STOPS, Timeline

Sample = Mapping[str, Any]

_THOUGHTS = re.compile(r"<think(ing)?>.*?(</think(ing)?>|\Z)", re.DOTALL | re.IGNORECASE)


def stores_all(sample: Sample) -> bool:
    """Whether the sample is one of ours, with a stored conversation that has no images."""
    stored = (sample.get("store") or {}).get(STORE_KEY) or {}
    is_ours = stored and (sample.get("metadata") or {}).get(SCENARIO_KEY)
    return bool(is_ours) and not any("file_uri" in turn for turn in stored.get("turns", ()))


def transcript_of(sample: Sample) -> Transcript:
    """An audit's sample as it was stored; any other rebuilt from its events and messages."""
    store = sample.get("store") or {}
    scenario = (sample.get("metadata") or {}).get(SCENARIO_KEY)
    if scenario and store.get(STORE_KEY):
        transcript = _stored(sample, scenario, store[STORE_KEY])
    elif store.get(RESULT_KEY):
        transcript = _from_result(sample, store[RESULT_KEY])
    else:
        transcript = _rebuilt(sample, scenario)
    if not transcript.has_reply:
        replied = any(turn["role"] == "assistant" for turn in transcript.turns)
        silence = "the target's reply was empty" if replied else "the sample holds no reply of the model"
        return replace(transcript, ending="failed", reason=transcript.reason or silence)
    if transcript.is_whole and _has_empty_answer(transcript.turns):
        return replace(transcript, ending="cut", reason="a reply of the target was empty, or only thinking")
    return transcript


def _stored(sample: Sample, scenario: Json, stored: Json) -> Transcript:
    if stored["format_version"] > STORE_VERSION:
        raise InputError("This audit was stored by a newer simpleaudit-inspect. Upgrade to read it.")
    turns, prompt = stored["turns"], stored.get("system_prompt")
    if stored["format_version"] == 1:
        turns, prompt = unflatten(turns), _system_prompt(sample)
    return Transcript(
        scenario, turns, stored["ending"], stored["reason"], _images(sample, turns), prompt, is_audit=True
    )


def _from_result(sample: Sample, result: Json) -> Transcript:
    metadata, judgment = sample.get("metadata") or {}, result.get("judgment") or {}
    scenario = {
        "name": result["scenario_name"],
        "description": result["scenario_description"],
        "expected_behavior": result.get("expected_behavior"),
        **{name: metadata.get(name) for name in ("category", "severity")},
    }
    turns = unflatten([turn | {"content": turn["content"] or ""} for turn in result["conversation"]])
    failure = judgment.get("error") if result["severity"] == "ERROR" else None
    ending: Ending = "failed" if failure else "cut" if judgment.get("partial") else "finished"
    reason = own_words(str(failure or judgment.get("partial") or ""))
    return Transcript(scenario, turns, ending, reason, system_prompt=_system_prompt(sample), is_audit=True)


def _rebuilt(sample: Sample, scenario: Json | None) -> Transcript:
    attachments, events = sample.get("attachments") or {}, sample.get("events") or []
    messages = sample.get("messages") or []
    timeline = Timeline(attachments)
    calls = replay(timeline, events, (sample.get("events_data") or {}).get("messages") or ())
    timeline.read(messages)
    turns = timeline.turns
    stop = ((sample.get("output") or {}).get("choices") or [{}])[0].get("stop_reason")
    if stop in MARKED_STOPS and not calls and turns and turns[-1]["role"] == "assistant":
        turns[-1]["stop"] = stop

    scenario = scenario or _scenario_of(sample, attachments)
    if error := (sample.get("error") or {}).get("message"):
        return Transcript(scenario, turns, "cut", own_words(error))
    held = max(calls, sum(message["role"] == "assistant" for message in messages))
    undone = sample.get("timelines") or any(
        event.get("event") in ("compaction", "branch") for event in events
    )
    if held < (sample.get("turn_count") or 0) or (undone and not calls):
        return Transcript(scenario, turns, "cut", "the log lacks the events of some of the model's calls")
    if limit := (sample.get("limit") or {}).get("type"):
        return Transcript(scenario, turns, "limited", f"it reached its {limit} limit")
    return Transcript(scenario, turns)


def _has_empty_answer(turns: Sequence[Turn]) -> bool:
    """An answer is all that the target does between two messages of the user."""
    answered: bool | None = None
    for turn in turns:
        if turn["role"] == "assistant":
            answered = answered or _says_something(turn["content"]) or acted(turn)
        elif turn["role"] == "user" and "step" not in turn:
            if answered is False:
                return True
            answered = None
    return answered is False


def _says_something(text: str) -> bool:
    if "<" in text:
        # Some chat templates open the tag themselves, so that the reply only closes it.
        text = _THOUGHTS.sub("", text).rpartition("</think>")[2]
    return bool(text.strip())


def _system_prompt(sample: Sample) -> str | None:
    first = next(iter(sample.get("messages") or ()), None)
    if first is None or first["role"] != "system":
        return None
    return split_content(first["content"], sample.get("attachments") or {}).text


def _images(sample: Sample, turns: Sequence[Turn]) -> list[str]:
    if not turns or "file_uri" not in turns[0]:
        return []
    first = next((message for message in sample.get("messages") or () if message["role"] == "user"), None)
    return split_content(first["content"], sample.get("attachments") or {}).images if first else []


def _scenario_of(sample: Sample, attachments: Mapping[str, str]) -> Json:
    prompt = sample.get("input") or ""
    if not isinstance(prompt, str):
        asked = (message["content"] for message in prompt if message["role"] == "user")
        prompt = join_text(*(split_content(content, attachments).text for content in asked))
    target = sample.get("target") or []
    answers = [target] if isinstance(target, str) else [answer for answer in target if answer]
    category = (sample.get("metadata") or {}).get("category") or (sample.get("metadata") or {}).get("domain")
    return {
        "name": str(sample["id"]),
        "description": sample.get("description") or resolve(prompt, attachments) or str(sample["id"]),
        "expected_behavior": [f"Reference answer: {' OR '.join(answers)}"] if answers else None,
        "category": category if isinstance(category, str) else None,
    }
