"""Blame needs evidence: whether a failure is the agent's 0, or leaves the episode with no grade.

The evidence comes from the engine and from the supervisor. The agent can forge neither, and it cannot bring
about anything that excuses it here.
"""

from dataclasses import dataclass, field

from gradecore import Cause, Reward, Ungraded
from pydantic import JsonValue

from tmax15k_env.guest.notice import Notice
from tmax15k_env.sandbox.runtime import SandboxLost

KILLED = 137
# What engines record for a container whose end they did not see.
_UNSEEN_ENDS = (-1, 255)


@dataclass
class Evidence:
    """What the host has seen of one sandbox."""

    notice: Notice = field(default_factory=lambda: Notice(ended="", fault="", strained=False))
    """The supervisor's latest."""
    was_paused: bool = False
    was_signalled: bool = False
    """Through the engine."""

    @property
    def fault(self) -> str:
        """What the machine did to the sandbox that could make honest work fail."""
        return self.notice["fault"] or ("the container was paused from outside" if self.was_paused else "")

    def over_limit(self) -> SandboxLost | None:
        return SandboxLost(self.notice["ended"]) if self.notice["ended"] else None

    def of_silence(self) -> SandboxLost:
        """For a container that ran, on an engine that answered for it, all the while."""
        return loss("the container stopped answering", self.fault)

    def of_end(self, exit_code: int, out_of_memory: bool, last_words: str) -> SandboxLost:
        if self.was_signalled:
            return SandboxLost("the container was stopped or removed from outside", Cause.CONTAINER_LOST)
        # The supervisor ends with 0 only when the engine closes its stream.
        if exit_code == 0:
            return SandboxLost("the connection to the engine was broken", Cause.ENGINE_DOWN)
        # No signal of the agent's reaches PID 1: only by using up its memory can it have it killed.
        # Engines sometimes miss that, so the supervisor's word counts too.
        is_own_kill = out_of_memory or self.notice["strained"]
        if exit_code in _UNSEEN_ENDS or (exit_code == KILLED and not is_own_kill):
            return SandboxLost("the container was killed from outside", Cause.CONTAINER_LOST)
        how = "ran out of memory" if exit_code == KILLED else f"ended with code {exit_code}"
        return loss(f"the container {how}" + (f": {last_words}" if last_words else ""), self.fault)


def loss(message: str, fault: str) -> SandboxLost:
    """One that the agent may have brought about."""
    return SandboxLost(f"{fault}; {message}", Cause.HOST_FAULT) if fault else SandboxLost(message)


def grade_of_loss(lost: SandboxLost, has_acted: bool, details: dict[str, JsonValue]) -> Reward | Ungraded:
    if lost.cause is None and has_acted:
        return Reward(value=0, reason=lost.message, details=details)
    return Ungraded(cause=lost.cause or Cause.START_FAILED, message=lost.message, details=details)


def unless_excused(reward: Reward, fault: str) -> Reward | Ungraded:
    """Work that passed in spite of a fault has passed. Work that failed beside one proves nothing."""
    if fault and reward.value < 1:
        return Ungraded(cause=Cause.HOST_FAULT, message=fault, details=reward.details)
    return reward
