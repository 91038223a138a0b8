"""OpenReward's HTTP protocol, in the SDK's own message types.

The SDK's server is not used: it checks no key, has no limit on sessions, lets one session read another's
results, corrupts whitespace between chunks, and takes longer over a call than the command does.
"""

import asyncio
import contextlib
import json
import time
import uuid
from importlib.metadata import version
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from openreward.environments import CreateSession, ToolCall
from openreward.environments.types import GetTask, GetTaskRange, ListTasks
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest
from pydantic import BaseModel, ValidationError

from tmax15k_env import shielded
from tmax15k_env.episode.lifecycle import MAX_COMMAND_BYTES
from tmax15k_env.errors import TmaxError
from tmax15k_env.rollouts.api import Rollouts
from tmax15k_env.server import access, deliveries
from tmax15k_env.server.environment import NAME, Tmax15k
from tmax15k_env.server.events import HEADERS, HEARTBEAT, event
from tmax15k_env.server.sessions import MAX_OPEN_CALLS, Session, Sessions
from tmax15k_env.tasks.model import describe

MAX_CALL_BYTES = 2 * MAX_COMMAND_BYTES
MAX_OTHER_BYTES = 1 << 20
# Sessions beyond the places. Past this the client is told to come back, which it does for ten minutes.
MAX_WAITING_SESSIONS = 10_000
# A result that comes this soon is sent in one write.
_QUICK_SECONDS = 0.05
# The client gives up after 30 seconds of silence.
_HEARTBEAT_SECONDS = 5

M = TypeVar("M", bound=BaseModel)


class Refused(Exception):
    def __init__(self, status: int, detail: str, headers: dict[str, str] | None = None) -> None:
        self.response = web.json_response({"detail": detail}, status=status, headers=headers)


class Routes:
    def __init__(self, rollouts: Rollouts, sessions: Sessions, key: str | None) -> None:
        self._rollouts = rollouts
        self._catalog = rollouts.catalog
        self._environment = Tmax15k.over(rollouts)
        self._sessions = sessions
        self._key = key
        self._registry = rollouts.shared.metrics.registry
        Gauge("tmax15k_sessions", "Open sessions", registry=self._registry).set_function(sessions.__len__)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=MAX_CALL_BYTES)
        shared: dict[str, list[Handler]] = {
            "GET": [self.health, self.metrics, self.version, self.list_environments],
            "POST": [self.create_session, self.create, self.ping, self.delete],
        }
        named: dict[str, list[Handler]] = {
            "GET": [self.tools, self.splits, self.task_tools, self.prompt, self.messages],
            "POST": [self.tasks, self.num_tasks, self.task, self.task_range, self.call],
        }
        # The client leaves the name out unless it is given `variant=`. A redirect would cost a round trip.
        for prefix, table in (("", shared), ("", named), (f"/{NAME}", named)):
            for method, handlers in table.items():
                app.add_routes(web.route(method, f"{prefix}/{each.__name__}", each) for each in handlers)
        app.router.add_post("/delete_session", self.delete)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        deliveries.note_request(request)
        try:
            if request.path != "/health" and (refusal := access.refusal(request, self._key)):
                raise Refused(*refusal)
            return await handler(request)
        except Refused as refused:
            return refused.response
        except TmaxError as error:
            return Refused(400, str(error)).response
        except web.HTTPNotFound:
            return Refused(404, f"no such route; the one environment here is {NAME}").response

    async def health(self, _: web.Request) -> web.Response:
        admission = self._rollouts.shared.admission
        load = {"sessions": len(self._sessions), "running": admission.running, "waiting": admission.waiting}
        if problem := await self._rollouts.health():
            return web.json_response({"status": problem, **load}, status=503)
        return web.json_response({"status": "ok", **load})

    async def metrics(self, _: web.Request) -> web.Response:
        return web.Response(
            body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    async def version(self, _: web.Request) -> web.Response:
        return web.json_response({"version": version("openreward"), "build_sha": None})

    async def list_environments(self, _: web.Request) -> web.Response:
        return web.json_response([NAME])

    async def tools(self, _: web.Request) -> web.Response:
        return web.json_response(self._environment.list_tools().model_dump())

    async def splits(self, _: web.Request) -> web.Response:
        # Only `train` and `test` are vouched for, and the protocol has no type for "use with care".
        names = self._environment.list_splits()
        return web.json_response(
            [{"name": n, "type": n if n in ("train", "test") else "validation"} for n in names]
        )

    async def tasks(self, request: web.Request) -> web.Response:
        asked = await _read(request, ListTasks)
        specs = await asyncio.to_thread(self._environment.list_tasks, asked.split)
        return web.json_response({"tasks": specs, "env_name": NAME})

    async def num_tasks(self, request: web.Request) -> web.Response:
        asked = await _read(request, ListTasks)
        return web.json_response({"num_tasks": len(self._catalog.split(asked.split))})

    async def task(self, request: web.Request) -> web.Response:
        asked = await _read(request, GetTask)
        return web.json_response(
            {"task": self._environment.spec_of(self._catalog.at(asked.split, asked.index)), "env_name": NAME}
        )

    async def task_range(self, request: web.Request) -> web.Response:
        asked = await _read(request, GetTaskRange)
        entries = self._catalog.split(asked.split)[asked.start : asked.stop]
        specs = await asyncio.to_thread(list, map(self._environment.spec_of, entries))
        return web.json_response({"tasks": specs, "env_name": NAME})

    async def create_session(self, _: web.Request) -> web.Response:
        return web.Response(body=event("task_id", str(uuid.uuid4())) + event("end", ""), headers=HEADERS)

    async def create(self, request: web.Request) -> web.Response:
        session_id, asked = _session_id(request), await _read(request, CreateSession)
        if (asked.env_name or NAME).lower() != NAME:
            raise Refused(404, f"the one environment here is {NAME}")
        if (known := self._sessions.get(session_id)) is not None:
            if known.asked != asked:
                raise Refused(400, "the session already exists, for another task")
            # The first reply was lost.
            await asyncio.shield(known.setup)
            return web.json_response({"sid": session_id})
        if len(self._sessions) >= self._rollouts.shared.admission.places + MAX_WAITING_SESSIONS:
            raise Refused(503, "the server is full", {"X-Backend-State": "starting", "Retry-After": "5"})
        spec = asked.task_spec
        if spec is None:
            assert asked.split is not None and asked.index is not None
            spec = {"id": self._catalog.at(asked.split, asked.index).id}
        environment = self._environment(spec, asked.toolset_name)
        self._sessions[session_id] = session = Session(
            environment, asked, shielded.start(environment.setup())
        )
        try:
            await session.setup
        except BaseException:
            self._sessions.pop(session_id, None)
            raise
        if self._sessions.get(session_id) is not session:
            environment.rollout.abandon("its session ended as it began")
        return web.json_response({"sid": session_id})

    async def ping(self, request: web.Request) -> web.Response:
        self._session(request)
        return web.json_response({"status": "ok"})

    async def delete(self, request: web.Request) -> web.Response:
        session_id = _session_id(request)
        self._sessions.end(session_id, "its client left before the grade")
        return web.json_response({"sid": session_id})

    async def task_tools(self, request: web.Request) -> web.Response:
        return web.json_response((await self._session(request).environment.session_tools()).model_dump())

    async def prompt(self, request: web.Request) -> web.Response:
        return web.json_response([b.model_dump() for b in self._session(request).environment.get_prompt()])

    async def messages(self, request: web.Request) -> web.Response:
        return web.json_response([m.model_dump() for m in self._session(request).environment.opening()])

    async def call(self, request: web.Request) -> web.StreamResponse:
        session, asked = self._session(request), await _read(request, ToolCall, MAX_CALL_BYTES)
        call_id = asked.task_id or session.retried_by(asked)
        if call_id is None and session.open_calls >= MAX_OPEN_CALLS:
            raise Refused(429, f"a session may have {MAX_OPEN_CALLS} calls open at once")
        call_id = call_id or session.begin(asked)
        if call_id not in session.calls:
            return web.Response(body=event("error", "this session has no such call"), headers=HEADERS)
        session.deliveries[call_id] = delivery = deliveries.Delivery(asked, request)
        response = await _result_of(session, call_id, request)
        delivery.note_sent()
        return response

    def _session(self, request: web.Request) -> Session:
        if (session := self._sessions.get(_session_id(request))) is None:
            raise Refused(410, "no such session: it was deleted or expired, or the server has been restarted")
        session.heard = time.monotonic()
        return session


async def _result_of(session: Session, call_id: str, request: web.Request) -> web.StreamResponse:
    opening, result = event("task_id", call_id), session.calls[call_id]
    await asyncio.wait([result], timeout=_QUICK_SECONDS)
    if result.done():
        return web.Response(body=opening + result.result(), headers=HEADERS)
    response = web.StreamResponse(headers=HEADERS)
    with contextlib.suppress(ConnectionError):
        await response.prepare(request)
        await response.write(opening)
        while not (await asyncio.wait([result], timeout=_HEARTBEAT_SECONDS))[0]:
            await response.write(HEARTBEAT)
            session.heard = time.monotonic()
        await response.write_eof(result.result())
    return response


def _session_id(request: web.Request) -> str:
    if not (session_id := request.headers.get("X-Session-ID", "").strip()):
        raise Refused(400, "the header X-Session-ID is required")
    return session_id


async def _read(request: web.Request, message: type[M], limit: int = MAX_OTHER_BYTES) -> M:
    too_large = f"a request to this route may hold {limit:,} bytes"
    if (request.content_length or 0) > limit:
        raise Refused(413, too_large)
    try:
        if len(body := await request.read()) > limit:
            raise Refused(413, too_large)
        # pydantic's own parser refuses a lone surrogate, which a model may write.
        return message.model_validate(json.loads(body))
    except web.HTTPRequestEntityTooLarge:
        raise Refused(413, too_large) from None
    except ValidationError as error:
        raise Refused(422, describe(error)) from None
    except (ValueError, LookupError, RecursionError) as error:
        raise Refused(
            400, f"the body is not JSON, or is nested too deeply ({type(error).__name__})"
        ) from None
