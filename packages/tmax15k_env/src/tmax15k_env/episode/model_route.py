"""The host's end of the model route: a sandbox with no network reaches one HTTP endpoint through it."""

import asyncio
import base64
import contextlib
import logging
import os
import re
import socket
from collections.abc import Mapping

import aiohttp
from aiohttp import web
from yarl import URL

from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Header
from tmax15k_env.sandbox.runtime import Sandbox, SandboxLost

PORT = 15000
"""Where the route listens in a sandbox, on 127.0.0.1."""
KEY_VARIABLE = "TMAX15K_MODEL_KEY"
MAX_REQUEST_BYTES = 32 << 20

_BLOCK_BYTES = 1 << 18
_PAUSE_SECONDS = 0.03
_IDLE_SECONDS = 0.25
_CONNECT_SECONDS = 30
# No escapes and no dot segments, so that the endpoint cannot read a path otherwise than we do.
_PLAIN_PATH = re.compile(r"(/[\w:@-][\w.:@-]*)*/?", re.ASCII)
_OF_ONE_HOP = re.compile(
    r"connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|content-length|expect"
    r"|forwarded|x-forwarded-.*|x-(original|rewrite)-url|x-http-method.*",
    re.IGNORECASE,
)

# What an agent sends is no news for the operator, however malformed.
_unheard = logging.Logger("the model route", logging.CRITICAL)
log = logging.getLogger(__name__)


def endpoint_of(text: str) -> URL:
    """Raises `TmaxError` unless it is a URL that a route can be opened to."""
    with contextlib.suppress(ValueError):
        url = URL(text)
        if url.user or url.password or url.query_string:
            raise TmaxError(f"the model route's URL may hold no key or query; put a key in {KEY_VARIABLE}")
        if url.scheme in ("http", "https") and url.host and _PLAIN_PATH.fullmatch(url.raw_path):
            return url
    raise TmaxError(f"the model route must be a URL such as http://127.0.0.1:8000/v1, not {text!r}")


class ModelRoute:
    """Stands between an episode and its sandbox, and carries the route's bytes until the grade."""

    def __init__(self, sandbox: Sandbox, endpoint: str) -> None:
        self._sandbox = sandbox
        self._endpoint = endpoint_of(endpoint)
        self._turn = asyncio.Lock()
        self._is_open = True
        self._ends: dict[str, socket.socket] = {}
        self._unsent: dict[str, bytearray] = {}
        self._server = web.Server(
            self._forward, logger=_unheard, access_log=None, handler_cancellation=True, auto_decompress=False
        )
        self._held_bytes = 0
        self._client = aiohttp.ClientSession(
            auto_decompress=False,
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=["Accept-Encoding"],
            timeout=aiohttp.ClientTimeout(connect=_CONNECT_SECONDS),
        )
        self._between_commands: asyncio.Task[None] | None = None

    async def request(self, header: Header, body: bytes) -> Header:
        async with self._turn:
            self._is_open &= header["do"] != "grade"
            if header["do"] != "ping" and self._between_commands is None:
                self._between_commands = asyncio.create_task(self._serve_background_jobs())
            route = {"port": PORT} if self._is_open else {}
            reply = await self._sandbox.request(header | route, body)
            while "route" in reply:
                reply = await self._sandbox.request({"route": await self._carry(reply["route"])}, b"")
            return reply

    async def close(self) -> None:
        self._is_open = False
        if self._between_commands is not None:
            self._between_commands.cancel()
        for number in list(self._ends):
            self._drop(number)
        await self._server.shutdown(0.1)
        await self._client.close()

    async def _serve_background_jobs(self) -> None:
        # The episode hears of a lost sandbox with its own next request.
        with contextlib.suppress(SandboxLost):
            while True:
                await asyncio.sleep(0 if self._ends else _IDLE_SECONDS)
                wait = {"do": "wait", "seconds": _PAUSE_SECONDS}
                if not self._is_open or "failed" in await self.request(wait, b""):
                    return

    async def _carry(self, received: Mapping[str, str | None]) -> dict[str, str | None]:
        for number, text in received.items():
            if text is None:
                self._drop(number)
                continue
            if number not in self._ends:
                ours, theirs = socket.socketpair()
                ours.setblocking(False)
                self._ends[number], self._unsent[number] = ours, bytearray()
                await asyncio.get_running_loop().connect_accepted_socket(self._server, theirs)
            self._unsent[number] += base64.b64decode(text)
        answers = self._move()
        if not received and not answers and not any(self._unsent.values()):
            await asyncio.sleep(_PAUSE_SECONDS)
            answers = self._move()
        return answers

    def _move(self) -> dict[str, str | None]:
        answers: dict[str, str | None] = {}
        for number, end in self._ends.items():
            unsent = self._unsent[number]
            with contextlib.suppress(BlockingIOError):
                try:
                    del unsent[: end.send(unsent)]
                except ConnectionError:
                    unsent.clear()
            try:
                data = (
                    b""
                    if sum(map(len, self._unsent.values())) > MAX_REQUEST_BYTES
                    else end.recv(_BLOCK_BYTES)
                )
            except BlockingIOError:
                continue
            except ConnectionError:
                data = b""
            answers[number] = base64.b64encode(data).decode() or None
        return answers

    def _drop(self, number: str) -> None:
        if number in self._ends:
            self._ends.pop(number).close()
            del self._unsent[number]

    async def _forward(self, request: web.BaseRequest) -> web.StreamResponse:
        path, _, query = request.raw_path.partition("?")
        allowed = self._endpoint.raw_path.rstrip("/") + "/"
        if not (request.method in ("GET", "POST") and _PLAIN_PATH.fullmatch(path)) or not (
            f"{path}/".startswith(allowed)
        ):
            return _refusal(403, f"this route passes only GET and POST requests below {allowed}")
        headers = {name.lower(): value for name, value in _passed_on(request.headers).items()}
        if key := os.environ.get(KEY_VARIABLE, "").strip():
            uses_own_header = "x-api-key" in headers
            headers |= {"x-api-key": key} if uses_own_header else {"authorization": f"Bearer {key}"}
        body = bytearray()
        try:
            async for data in request.content.iter_any():
                body += data
                self._held_bytes += len(data)
                if self._held_bytes > MAX_REQUEST_BYTES:
                    return _refusal(413, f"a sandbox's open requests may hold {MAX_REQUEST_BYTES:,} bytes")
            return await self._relay(request, self._endpoint.with_path(path).with_query(query), headers, body)
        finally:
            self._held_bytes -= len(body)

    async def _relay(
        self, request: web.BaseRequest, url: URL, headers: Mapping[str, str], body: bytearray
    ) -> web.StreamResponse:
        response = web.StreamResponse()
        # A connection that stayed open would keep the stream busy.
        response.force_close()
        try:
            async with self._client.request(
                request.method, url, headers=headers, data=body or None, allow_redirects=False
            ) as answer:
                response.set_status(answer.status)
                response.headers.update(_passed_on(answer.headers))
                await response.prepare(request)
                async for data in answer.content.iter_any():
                    await response.write(data)
        except (aiohttp.ClientError, TimeoutError) as error:
            if response.prepared:
                # Ends the connection with the body unfinished, so that the agent cannot take it for whole.
                raise
            log.warning("the model's endpoint %s did not answer: %r", self._endpoint, error)
            return _refusal(502, "the model's endpoint did not answer")
        return response


def _passed_on(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if not _OF_ONE_HOP.fullmatch(name)}


def _refusal(status: int, message: str) -> web.Response:
    response = web.json_response({"error": {"message": message}}, status=status)
    response.force_close()
    return response
