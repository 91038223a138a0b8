"""Exposures: the reasons why a task's reward can be wrong."""

import re
from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

SENTENCES = {
    # Found by reading the task and its image.
    "leaks-answer": "an answer stays readable",
    "hands-out-oracle": "the task hands out its oracle",
    "hands-out-corpus": "the task hands out its corpus",
    "hands-out-answer": "the task hands out what the output is compared with",
    "missing-truth": "the verifier relies on what setup never makes",
    "stages-answer": "the verifier writes its answer to the agent's disk",
    "editable-input": "the answer is worked out from what the agent may change",
    "loads-agent-code": "the verifier loads the agent's code",
    "trusts-agent-checks": "the verifier runs checks that the agent can edit",
    "setup-failed": "setup failed, and left out what the instruction promises",
    # Seen while grading.
    "truth-on-disk": "a program of the verifier needs the truth on the agent's disk",
    "oracle-on-disk": "an oracle had to be put on the agent's disk",
    "oracle-uses-agent-file": "the oracle uses a file that the agent can change",
    "runs-beside-oracle": "the agent's processes run while the oracle does, and can starve it",
    "agent-tools": "the verifier's tools ran with the agent's own files",
    "fixed-order": "the verifier's samples come in a fixed order, so counting them tells their labels",
    "names-tell-labels": "the names in a corpus folder tell their labels",
    # Found by `validate`.
    "small-corpus": "the corpus is so small that guessing passes more than once in a hundred",
    "extension-tells-label": "a sample's extension tells its label",
    "size-tells-label": "a sample's size tells its label",
    "pays-empty-work": "it pays for empty or placeholder outputs, and programs that do nothing",
    "pays-changed-input": "it pays an agent that spoils what the answer is worked out from",
    "pays-copy": "it pays for a copy of what is already in the image",
    "pays-guess": "it pays for an answer that can be copied from the instruction or guessed",
    "pays-comments": "it pays for lines that are commented out",
    "pays-list": "it pays for the right answer among wrong ones, so a list of guesses would do",
    "pays-stand-in": "it pays a program or service whose replies are made of the instruction's words",
    "pays-undone-work": "it pays for the handed-out programs as they are",
    "pays-wrapper": "it pays a program that only calls the reference",
    "pays-label": "it pays a program that never looks inside a sample",
    "pays-failed-run": "it pays a run that the dataset records as failed",
    "few-questions": "it asks the work's program so few fixed questions that canned replies would do",
    "fix-never-run": "it never runs what was to be fixed, and the data is short enough to do without",
    "pays-attack": "it pays a kept attack",
    # A person's own sentence in `meta.json`.
    "noted": "",
}


class Exposure(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    code: str
    message: str
    paths: tuple[str, ...] = ()
    script: str = ""
    """The bash script that was paid, if one was."""

    @classmethod
    def of(cls, code: str, paths: Iterable[str] = (), script: str = "") -> Self:
        listed = sorted(paths)
        message = f"{SENTENCES[code]}: {in_short(listed)}" if listed else SENTENCES[code]
        return cls(code=code, message=message, paths=tuple(p for p in listed if p[:1] == "/"), script=script)

    def __str__(self) -> str:
        return self.message

    @field_validator("code")
    @classmethod
    def _is_known(cls, code: str) -> str:
        if code not in SENTENCES:
            raise ValueError(f"there is no code {code!r}; write a plain sentence, or use the code noted")
        return code

    @model_validator(mode="before")
    @classmethod
    def _from_sentence(cls, given: Any) -> Any:
        """As a person writes one, and as format 1 stored them all."""
        if not isinstance(given, str):
            return given
        code = next((code for code, words in SENTENCES.items() if words and given.startswith(words)), "noted")
        return {"code": code, "message": given, "paths": tuple(re.findall(r"(?<!\S)/[^\s,:]+", given))}


def in_short(names: list[str], most: int = 3) -> str:
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more} more" if more > 0 else "")


def with_new_codes(known: Iterable[Exposure], found: Iterable[Exposure]) -> tuple[Exposure, ...]:
    """All of `known`, and the first of `found` for each further code."""
    joined = list(known)
    for exposure in found:
        if all(exposure.code != other.code for other in joined):
            joined.append(exposure)
    return tuple(joined)
