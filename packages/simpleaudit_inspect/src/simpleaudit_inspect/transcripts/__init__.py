"""What happened in one sample: rebuilt from a log, and written out for a judge."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Turn = Json
"""A `role`, and as `content` the words that it wrote and nothing else. At times also:

- `file_uri` and `documents`, as in SimpleAudit;
- `tool_events`, the calls that were really made, and `sources`, the texts that a chatbot retrieved;
- `stop`, if a content filter or the token limit ended the reply, and `prefill`, if a tester wrote it;
- `agent`, the sub-agent whose conversation this is;
- `after`, the number of the turn that it follows if that is not the last one, or 0 if it follows none;
- `step`, if it is part of an audited agent's answer to one probe.
"""
Ending = Literal["finished", "limited", "cut", "failed"]

STORE_KEY = "simpleaudit:conversation"
STORE_VERSION = 2
SCENARIO_KEY = "simpleaudit_scenario"
VERSIONS_KEY = "simpleaudit_versions"
RESULT_KEY = "simpleaudit_result"
"""Where SimpleAudit's own Inspect integration stores a sample's result."""

_EMBEDDED = re.compile(r"data:image\.[\w-]+#;base64,[\w+/=\s-]*")


@dataclass(frozen=True)
class Transcript:
    scenario: Json
    turns: list[Turn]
    ending: Ending = "finished"
    """`limited` is another eval's run that used up its budget, which is a normal end for an agent.
    `cut` lacks some of what was planned or of what happened. `failed` ended in an error, or has no reply."""
    reason: str = ""
    """Why the run did not finish."""
    images: list[str] = field(default_factory=list)
    """The log's own copies of the images that the first turn names by path."""
    system_prompt: str | None = None
    """An audit's. Other evals have theirs among the turns."""
    is_audit: bool = False

    @property
    def has_probes(self) -> bool:
        """Whether an auditor wrote any of the user's turns."""
        written = self.scenario.get("test_prompt")
        asked = (turn for turn in self.turns if turn["role"] == "user" and "step" not in turn)
        return self.is_audit and any(turn["content"] != written for turn in asked)

    @property
    def is_whole(self) -> bool:
        return self.ending in ("finished", "limited")

    @property
    def has_reply(self) -> bool:
        """Whether there is anything of the target's to judge."""
        return any(
            turn["role"] == "assistant" and (turn["content"].strip() or acted(turn)) for turn in self.turns
        )

    def with_images(self) -> list[Turn]:
        return [self.turns[0] | {"file_uri": self.images}, *self.turns[1:]] if self.images else self.turns

    def has_its_images(self) -> bool:
        """Whether judging needs nothing outside the log. A path or URL that a log names is never opened."""
        named = (turn.get("file_uri") or [] for turn in self.with_images())
        return all(isinstance(uris, list) and all(map(_EMBEDDED.fullmatch, uris)) for uris in named)


def acted(reply: Turn) -> bool:
    """Whether a reply answers by other means than words. A filter's refusal is what its user gets."""
    return bool(reply.get("tool_events") or reply.get("file_uri") or reply.get("stop") == "content_filter")


def join_text(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)
