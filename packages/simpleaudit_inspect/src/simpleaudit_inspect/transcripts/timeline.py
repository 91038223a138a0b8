"""Overlapping conversations, to one list of turns in which each message stands once."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from simpleaudit_inspect.transcripts import Json, Turn, join_text
from simpleaudit_inspect.transcripts.content import Parts, resolve, split_content, tool_event

MARKED_STOPS = ("content_filter", "max_tokens")


class Timeline:
    """Is shown each conversation that a model was sent, and keeps the messages that it has not seen.

    Messages are known by their content: old logs have no ids, and cached replies repeat theirs.
    """

    def __init__(self, attachments: Mapping[str, str], turns: list[Turn] | None = None) -> None:
        self.turns = [] if turns is None else turns
        self._attachments = attachments
        self._parsed: dict[int, tuple[Json, Parts, Hashable]] = {}
        self._numbers: dict[tuple[Hashable, int], int] = {}
        """The turn's number from 1, by content and by how often that has come in its conversation."""
        self._by_id: dict[str, int] = {}
        self._calls: dict[str | None, tuple[Turn, Json]] = {}
        self._last = 0

    def read(self, messages: Sequence[Json], reply: Json | None = None, agent: str | None = None) -> None:
        """`reply` is the choice that a model gave to `messages`, and is new whatever it says."""
        met: Counter[Hashable] = Counter()
        previous = 0
        answered = max((at for at, each in enumerate(messages) if each["role"] == "assistant"), default=-1)
        for at, message in enumerate([*messages, reply["message"]] if reply else messages):
            parts, content = self._parse(message)
            met[content] += 1
            key, role = (content, met[content]), message["role"]
            namesake = self._by_id.get(message.get("id") or "")
            # Once earlier messages are dropped, only its id tells a second "Go on." from the first.
            asked_again = reply and role == "user" and at > answered and message.get("id") and not namesake
            if key not in self._numbers or at == len(messages) or asked_again:
                if role == "tool":
                    self._answer(message.get("tool_call_id"), message, parts)
                    self._numbers[key] = 0
                elif namesake and at < len(messages) and met[content] == 1:
                    self._numbers[key] = self._edited(namesake, message, parts, agent)
                else:
                    self._numbers[key] = self._add(message, parts, previous, agent)
            if role not in ("system", "tool"):
                previous = self._numbers[key]
        if reply and reply.get("stop_reason") in MARKED_STOPS:
            self.turns[-1]["stop"] = reply["stop_reason"]

    def know(self, messages: Sequence[Json]) -> None:
        """Take a conversation as told already, with the last turn standing for its last message."""
        met: Counter[Hashable] = Counter()
        self._last = len(self.turns)
        for message in messages:
            content = self._parse(message)[1]
            met[content] += 1
            self._numbers.setdefault((content, met[content]), self._last)
        self._by_id[messages[-1]["id"]] = self._numbers[content, met[content]] = self._last

    def ran(self, event: Json, agent: str | None = None) -> None:
        """Take in a tool event, whose call and result need not be among any messages."""
        if not self.knows_call(event["id"]):
            self._add({"role": "assistant", "tool_calls": [event]}, Parts("", [], []), self._last, agent)
        if not event.get("pending"):
            self._answer(event["id"], event, split_content(event.get("result"), self._attachments))

    def knows_call(self, call_id: str) -> bool:
        return call_id in self._calls

    def _parse(self, message: Json) -> tuple[Parts, Hashable]:
        if id(message) not in self._parsed:
            parts = split_content(message.get("content"), self._attachments)
            calls = tuple((call.get("id"), call.get("function")) for call in message.get("tool_calls") or ())
            content = (message["role"], parts.text, *parts.images, calls, message.get("tool_call_id"))
            self._parsed[id(message)] = message, parts, content  # The message is kept so that its id is.
        return self._parsed[id(message)][1:]

    def _edited(self, number: int, message: Json, parts: Parts, agent: str | None) -> int:
        """An agent or a compaction rewrote a message. What it added is shown too."""
        calls = [call for call in message.get("tool_calls") or () if not self.knows_call(call.get("id"))]
        if not calls and parts.text.strip() in self.turns[number - 1]["content"]:
            return number
        return self._add(message | {"tool_calls": calls}, parts, self._last, agent)

    def _add(self, message: Json, parts: Parts, previous: int, agent: str | None) -> int:
        turn: Turn = {"role": message["role"], "content": parts.text}
        events = list(parts.tool_events)
        for call in message.get("tool_calls") or ():
            arguments = resolve(call.get("arguments", {}), self._attachments)
            events.append(tool_event(call.get("function"), arguments))
            self._calls[call.get("id")] = turn, events[-1]
        extras = {
            "tool_events": events,
            "file_uri": list(parts.images),
            "agent": agent,
            "prefill": (message.get("metadata") or {}).get("prefill") is True,
        }
        turn.update((name, value) for name, value in extras.items() if value)
        self.turns.append(turn)
        if turn["role"] != "system":
            if previous != self._last:
                turn["after"] = previous
            self._last = len(self.turns)
        if message.get("id"):
            self._by_id[message["id"]] = len(self.turns)
        return len(self.turns)

    def _answer(self, call_id: str | None, answer: Json, parts: Parts) -> None:
        if call_id is None or not self.knows_call(call_id):
            call = {"id": call_id, "function": answer.get("function"), "arguments": None}
            self._add({"role": "assistant", "tool_calls": [call]}, Parts("", [], []), self._last, None)
        turn, event = self._calls[call_id]
        # The event has what the tool gave, and the message what the model was told of it.
        known = event["result"] or ""
        if known in parts.text:
            event["result"] = parts.text
        elif parts.text not in known:
            event["result"] = join_text(known, parts.text)
        if error := answer.get("error") or answer.get("tool_error"):
            event["error"] = f"{error['type']}: {error['message']}" if isinstance(error, dict) else error
        if images := [image for image in parts.images if image not in turn.get("file_uri", ())]:
            turn.setdefault("file_uri", []).extend(images)
