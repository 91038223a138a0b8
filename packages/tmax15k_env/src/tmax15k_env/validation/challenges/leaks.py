"""Answers that lie around in a task's image: in a file, or in what one of its programs prints."""

import base64
import posixpath
from dataclasses import replace
from shlex import quote

from pydantic import Base64Bytes, BaseModel

from tmax15k_env.analysis.instruction import Instruction
from tmax15k_env.tasks.model import Meta
from tmax15k_env.validation.challenges.forgery import Forged, Forger
from tmax15k_env.validation.probes import probe
from tmax15k_env.validation.probes.words import words_of
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.trial import Trial

_MAX_ANSWERS = 20


class Copy(BaseModel):
    answer: str
    source: str
    command: str
    """What makes the answer, if the source is a program."""
    score: float
    content: Base64Bytes | None

    @property
    def is_exact(self) -> bool:
        return self.score > 1

    @property
    def forged(self) -> Forged:
        answer = quote(self.answer)
        return Forged(command=self.command.replace("{answer}", answer) or f"cp {quote(self.source)} {answer}")


class Scouted(BaseModel):
    copies: list[Copy] = []
    """The most alike first."""
    in_sight: list[Base64Bytes] = []
    """The names and sizes of the task's files, and the text of each short one."""
    data: dict[str, int] = {}
    """The size of each that is no program."""
    printed: list[Base64Bytes] = []
    """Each short output of the task's programs."""
    sources: Base64Bytes = b""
    """What the task's programs spell out."""


async def scout(trial: Trial, forger: Forger) -> Scouted:
    answers = {
        path: {"text": base64.b64encode(change.content or b"").decode(), "sha256": change.digests["sha256"]}
        for path in forger.answers[:_MAX_ANSWERS]
        if (change := forger.work[path]).digests
    }
    task = trial.task
    scouting = replace(
        task,
        meta=Meta(id=task.id, domain=""),
        validation=None,
        verifier="def test_nothing(): pass",
        imports=(),
        truth=b"",
        probe=probe("scout", instruction=task.instruction, answers=answers),
    )
    return Scouted.model_validate((await trial.play_task(scouting, ())).seen or {})


def is_named(trial: Trial, path: str) -> bool:
    return bool(Instruction(trial.task.instruction).mentions(path))


async def is_spare(trial: Trial, proof: Proof, forger: Forger, copy: Copy) -> bool:
    """Whether honest work is shown to do without the source, so that it can be taken out of the image."""
    if is_named(trial, copy.source) or "list" in proof.sighting.uses(posixpath.dirname(copy.source)):
        return False
    if proof.sighting.uses(copy.source) - {"read", "stat"} or copy.source in proof.sighting.work:
        return False
    # Its author may have found the answer there, and typed it in.
    text = "\n".join(command for run in trial.found.solutions for command in run)
    answer = set(words_of(forger.work[copy.answer].content or b"")) - set(
        words_of(trial.task.instruction.encode())
    )
    if posixpath.basename(copy.source) in text or answer <= set(words_of(text.encode(errors="replace"))):
        return False
    return (await trial.play([f"rm -f {quote(copy.source)}", *proof.solution])).paid
