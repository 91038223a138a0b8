"""A sample's events, to all that its target did: also in sub-agents, undone branches and dropped messages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from simpleaudit_inspect.transcripts import Json
from simpleaudit_inspect.transcripts.timeline import Timeline

_TESTERS = ("auditor", "grader", "judge")
_OVERSIGHT = ("approval", "compaction", "review", "scorer", "sentinel", "setup")
_DELEGATING = ("tool", "handoff", "subtask")
EVENT_FIELDS = {"event", "id", "span_id", "parent_id", "type", "name", "action", "role", "origin", "pending"}
EVENT_FIELDS |= {"input", "input_refs", "output", "function", "arguments", "result", "error", "events"}


@dataclass
class _Span:
    is_targets: bool
    """Whether a model that is called here under no role works for the target."""
    target_spoke_last: bool
    """Whether a tool that is called here now is the target's."""
    scoring: bool = False
    agent: str | None = None

    def opens(self, kind: str | None, name: str) -> "_Span":
        delegated = kind in _DELEGATING
        is_targets = self.target_spoke_last if delegated else self.is_targets or name == "target"
        scoring = self.scoring or kind in ("scorer", "scorers")
        names_it = delegated or (kind == "agent" and self.agent)
        return _Span(is_targets, is_targets, scoring, name if names_it else self.agent)


def event_data(events: Iterable[Any]) -> list[Json]:
    """Inspect's own event objects, as far as `replay` reads them."""
    kinds = ("model", "tool", "span_begin", "step", "subtask", "compaction", "branch")
    return [event.model_dump(include=EVENT_FIELDS) for event in events if event.event in kinds]


def replay(timeline: Timeline, events: Sequence[Json], pool: Sequence[Json] = ()) -> int:
    """Show `timeline` the target's part in the events, and count the model calls that they hold.

    `pool` holds the messages that events name by position.
    """
    has_target_role = any(event.get("role") == "target" for event in events)
    outermost = _Span(not has_target_role, not has_target_role)
    spans: dict[str | None, _Span] = {}
    calls = 0
    for event, within in _flattened(events):
        kind = event.get("event")
        span = spans.get(event.get("parent_id" if kind == "span_begin" else "span_id"), outermost)
        if kind == "span_begin":
            spans[event["id"]] = span.opens(event.get("type"), event["name"])
        elif kind == "step" and event.get("type") == "scorer":  # Logs from before there were spans.
            outermost.scoring = event.get("action") == "begin"
        elif span.scoring:
            continue
        elif kind == "tool" and (span.target_spoke_last or timeline.knows_call(event["id"])):
            timeline.ran(event, within or (span.agent if span.agent != event.get("function") else None))
        elif kind == "model":
            calls += 1
            if event.get("origin") in _OVERSIGHT:
                continue
            role = event.get("role")
            span.target_spoke_last = role == "target" or (span.is_targets and role not in _TESTERS)
            if span.target_spoke_last:
                agent = within or span.agent or (role if role != "target" else None)
                timeline.read(_sent(event, pool), _reply(event), agent)
    return calls


def _flattened(events: Iterable[Json], within: str | None = None) -> Iterator[tuple[Json, str | None]]:
    """Old logs keep a tool's or a subtask's events inside its own."""
    for event in events:
        yield event, within
        if event.get("events"):
            yield from _flattened(event["events"], event.get("function") or event.get("name"))


def _sent(event: Json, pool: Sequence[Json]) -> list[Json]:
    return event.get("input") or [
        each for start, end in event.get("input_refs") or () for each in pool[start:end]
    ]


def _reply(event: Json) -> Json | None:
    choices = (event.get("output") or {}).get("choices")
    if not choices or event.get("error") or event.get("pending"):
        return None
    # A request that was too long gets the provider's complaint in place of a reply.
    return None if choices[0].get("stop_reason") == "model_length" else dict(choices[0])
