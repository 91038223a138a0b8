"""Telling a retry from a new call.

A client that has had a call's id asks again by that id. One that lost the whole reply posts the same call
again, with nothing to mark it. What gives it away is the first call's connection, which broke before its
reply or just after it, and carried no further request.
"""

import asyncio
from weakref import WeakKeyDictionary, ref

from aiohttp import web
from openreward._version import USER_AGENT
from openreward.environments import ToolCall

# The stock client keeps an idle connection for 15 seconds, so an earlier end is a break.
_BREAK_SECONDS = 5
_STOCK_CLIENT = USER_AGENT.partition("/")[0]

_unconfirmed: "WeakKeyDictionary[asyncio.BaseTransport, Delivery]" = WeakKeyDictionary()


class Delivery:
    """A call's reply on its way over one connection."""

    def __init__(self, call: ToolCall, request: web.Request) -> None:
        self._call: ToolCall | None = call
        self._transport = None if request.transport is None else ref(request.transport)
        # Any other client may close after each reply.
        self._keeps_connections = request.keep_alive and request.headers.get("User-Agent", "").startswith(
            _STOCK_CLIENT
        )
        if request.transport is not None:
            _unconfirmed[request.transport] = self

    @property
    def is_lost(self) -> bool:
        transport = self._transport() if self._transport else None
        return self._call is not None and (transport is None or transport.is_closing())

    def is_retried_by(self, call: ToolCall) -> bool:
        return self.is_lost and call == self._call

    def note_sent(self) -> None:
        if self._keeps_connections:
            asyncio.get_running_loop().call_later(_BREAK_SECONDS, self._confirm_unless_lost)
        else:
            self._confirm_unless_lost()

    def _confirm_unless_lost(self) -> None:
        if not self.is_lost:
            self.confirm()

    def confirm(self) -> None:
        self._call = None


def note_request(request: web.Request) -> None:
    """A client uses a connection again only once it has read the last reply."""
    if request.transport is not None and (delivery := _unconfirmed.pop(request.transport, None)):
        delivery.confirm()
