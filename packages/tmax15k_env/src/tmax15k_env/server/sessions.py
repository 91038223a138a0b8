"""The open sessions, their calls, and their expiry."""

import asyncio
import logging
import secrets
import time
from dataclasses import dataclass, field

from openreward.environments import CreateSession, ToolCall

from tmax15k_env import shielded
from tmax15k_env.server.deliveries import Delivery
from tmax15k_env.server.environment import Tmax15k
from tmax15k_env.server.events import event, result_events

# Calls that run or wait in one session at once.
MAX_OPEN_CALLS = 64
# Results kept a session, for a client that lost its connection and asks again.
_KEPT_RESULTS = 8

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Expiry:
    silent_seconds: float = 300
    """With no request at all. The stock client pings every 10 seconds."""
    idle_seconds: float = 6 * 3600
    """With pings, but no tool call: a session that a living trainer forgot."""


@dataclass
class Session:
    environment: Tmax15k
    asked: CreateSession
    setup: asyncio.Task[None]
    heard: float = field(default_factory=time.monotonic)
    acted: float = field(default_factory=time.monotonic)
    calls: dict[str, asyncio.Task[bytes]] = field(default_factory=dict)
    open_calls: int = 0
    deliveries: dict[str, Delivery] = field(default_factory=dict)

    def retried_by(self, call: ToolCall) -> str | None:
        """The id of the call whose reply was lost, if this is the same again."""
        return next((key for key, delivery in self.deliveries.items() if delivery.is_retried_by(call)), None)

    def begin(self, call: ToolCall) -> str:
        """The call runs to its end even if its client's connection does not last."""
        finished = [call_id for call_id, task in self.calls.items() if task.done()]
        # Its client has moved on, so the same call is from now on a new one.
        self.deliveries = {
            key: each for key, each in self.deliveries.items() if key not in finished and not each.is_lost
        }
        for call_id in finished[:-_KEPT_RESULTS]:
            del self.calls[call_id]
        call_id = secrets.token_hex(8)
        self.open_calls += 1
        self.calls[call_id] = shielded.start(self._run(call))
        return call_id

    async def _run(self, call: ToolCall) -> bytes:
        try:
            return result_events((await self.environment.call(call.name, call.input)).model_dump())
        except Exception:
            log.exception("a call failed in an episode of %s", self.environment.rollout.task_id)
            self.environment.rollout.abandon("the server failed; its log says why")
            return event("error", "the server failed; its log says why")
        finally:
            self.open_calls -= 1
            self.acted = time.monotonic()


class Sessions(dict[str, Session]):
    def end(self, session_id: str, why: str) -> None:
        if (session := self.pop(session_id, None)) is not None:
            session.environment.rollout.abandon(why)

    async def expire(self, expiry: Expiry) -> None:
        """Runs until it is cancelled."""
        while True:
            due = time.monotonic() + (pause := min(5, expiry.silent_seconds / 4, expiry.idle_seconds / 4))
            await asyncio.sleep(pause)
            now = time.monotonic()
            for session_id, session in list(self.items()):
                # While this process did not run, no client could be heard.
                session.heard, session.acted = (
                    min(now, at + now - due) for at in (session.heard, session.acted)
                )
                if now - session.heard > expiry.silent_seconds:
                    self.end(session_id, f"its client was silent for {expiry.silent_seconds:g} seconds")
                elif now - session.acted > expiry.idle_seconds and not session.open_calls:
                    self.end(session_id, f"its client called no tool for {expiry.idle_seconds:g} seconds")
