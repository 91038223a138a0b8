"""Rollouts on a running `tmax15k serve`. It needs aiohttp and pydantic, and not OpenReward's SDK."""

import asyncio
import base64
import contextlib
import json
import os
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import aiohttp
from gradecore import Cause, Reward, Ungraded, Verdict, parse_grade

from tmax15k_env.episode.observation import OVER
from tmax15k_env.episode.programs import AFTER_THE_END, ExecResult, Machine, Program
from tmax15k_env.errors import TmaxError

DEFAULT_URL = "http://127.0.0.1:8080"
URL_VARIABLE = "TMAX15K_URL"
KEY_VARIABLE = "TMAX15K_API_KEY"

_PING_SECONDS = 10
# The server sends a heartbeat every 5 seconds.
_SILENCE_SECONDS = 120
_PAUSES = (0.1, 1, 3, 10)
_FULL_SECONDS = 5
_FAULTS = (aiohttp.ClientError, TimeoutError)


@dataclass(frozen=True)
class RemoteStep:
    text: str
    exit_code: int | None = None
    grade: Reward | Ungraded | None = None


class RemoteRollouts:
    """`url` and `key` default to $TMAX15K_URL, or else the local server, and $TMAX15K_API_KEY."""

    def __init__(self, url: str | None = None, key: str | None = None) -> None:
        self.url = (url or os.environ.get(URL_VARIABLE) or DEFAULT_URL).strip().rstrip("/")
        if "://" not in self.url:
            self.url = f"http://{self.url}"
        self._key = (key or os.environ.get(KEY_VARIABLE, "")).strip()

    async def tasks(self, split: str = "train") -> list[dict[str, Any]]:
        """Each task's spec, with its `id` and `prompt`."""
        async with self.connect() as http:
            return list((await _ask(http, "POST", f"{self.url}/tasks", {"split": split}))["tasks"])

    def start(
        self, task_id: str, tags: Mapping[str, object] | None = None, *, may_exec: bool = True
    ) -> "RemoteRollout":
        """Give `may_exec=False` if a model's tool calls are passed to `call` as they come."""
        return RemoteRollout(self, task_id, {"id": task_id, "tags": dict(tags or {}), "exec": may_exec})

    def connect(self, **headers: str) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            headers=headers | ({"X-API-Key": self._key} if self._key else {}),
            timeout=aiohttp.ClientTimeout(connect=_SILENCE_SECONDS, sock_read=_SILENCE_SECONDS),
        )


class RemoteRollout(Machine):
    """As `Rollout`. Once it is open, a server that is lost ends it as `Ungraded`."""

    def __init__(self, server: RemoteRollouts, task_id: str, spec: dict[str, Any]) -> None:
        self.task_id = task_id
        self.id = ""
        """Of the episode's record, once it has a grade."""
        self.prompt = ""
        self.system_prompt = ""
        self.grade: Reward | Ungraded | None = None
        self._server = server
        self._spec = spec
        self._http: aiohttp.ClientSession | None = None
        self._pinging: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        """Raises `TmaxError` if no server answers, or it refuses the task."""
        self._http = http = self._server.connect(**{"X-Session-ID": str(uuid.uuid4())})
        try:
            await _ask(http, "POST", f"{self._server.url}/create", {"task_spec": self._spec})
            messages = await _ask(http, "GET", f"{self._server.url}/messages")
        except BaseException:
            await self.close()
            raise
        texts = {message["role"]: message["blocks"][0]["text"] for message in messages}
        self.prompt, self.system_prompt = texts["user"], texts.get("system", "")
        self._pinging = asyncio.create_task(self._ping(http))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """End the session, with no grade if it has none yet."""
        if self._pinging is not None:
            self._pinging.cancel()
        if (http := self._http) is not None and not http.closed:
            async with http:
                with contextlib.suppress(TmaxError):
                    await _ask(http, "POST", f"{self._server.url}/delete")

    async def bash(self, command: str) -> RemoteStep:
        """Run a command in the agent's shell."""
        return await self.call("bash", {"command": command})

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> RemoteStep:
        """A tool call as a model wrote it. If it is refused, the step's text says why."""
        if (result := await self._call(tool, arguments)) is None:
            return RemoteStep(OVER, grade=self.grade)
        if not result["ok"]:
            return RemoteStep(result["error"])
        text = "\n".join(block["text"] for block in result["output"]["blocks"])
        return RemoteStep(text, (result["output"]["metadata"] or {}).get("exit_code"))

    async def run(self, program: Program) -> ExecResult:
        arguments = program.model_dump() | {"input": base64.b64encode(program.input).decode()}
        if (result := await self._call("exec", arguments)) is None:
            return AFTER_THE_END
        if not result["ok"]:
            raise TmaxError(result["error"])
        return ExecResult.from_json(result["output"]["metadata"])

    async def finish(self) -> Reward | Ungraded:
        """Grade the episode. A second call gives the same grade."""
        result = await self._call("submit", {})
        return self.grade or self._lose(f"the server gave no grade: {result}")

    async def _call(self, tool: str, arguments: Mapping[str, Any]) -> dict[str, Any] | None:
        """None once the episode is over."""
        if self.grade is not None:
            return None
        try:
            result = await self._result_of({"name": tool, "input": dict(arguments)})
        except _TooLarge as error:
            return {"ok": False, "error": str(error)}
        except (TmaxError, *_FAULTS) as error:
            self._lose(f"the server at {self._server.url} was lost: {error}")
            return None
        if result["ok"] and result["output"]["finished"]:
            found = result["output"]["metadata"]
            grade = parse_grade(found["grade"])
            assert not isinstance(grade, Verdict)
            self.id, self.grade = found["episode"], grade
        return result if self.grade is None else None

    async def _result_of(self, call: dict[str, Any]) -> dict[str, Any]:
        """A call whose id is known is asked after again. Any other is not repeated, since it may have run."""
        for pause in _PAUSES:
            try:
                return await self._read_events(call)
            except _FAULTS:
                if "task_id" not in call:
                    raise
            await asyncio.sleep(pause)
        return await self._read_events(call)

    async def _read_events(self, call: dict[str, Any]) -> dict[str, Any]:
        if self._http is None or self._http.closed:
            raise TmaxError("the rollout is not open; use it in `async with`")
        async with self._http.post(f"{self._server.url}/call", json=call) as response:
            await _require_success(response)
            name, chunks = "", []
            async for line in response.content:
                field, _, value = line.decode().removesuffix("\n").partition(": ")
                if field == "event":
                    name = value
                elif field == "data" and name == "task_id":
                    call["task_id"] = value
                elif field == "data" and name == "error":
                    raise TmaxError(value)
                elif field == "data":
                    chunks.append(value)
                    if name == "end":
                        return dict(json.loads("".join(chunks)))
        raise aiohttp.ClientPayloadError("the reply was cut short")

    def _lose(self, message: str) -> Reward | Ungraded:
        self.grade = self.grade or Ungraded(
            cause=Cause.RUN_FAILED, message=message, details={"task": self.task_id}
        )
        return self.grade

    async def _ping(self, http: aiohttp.ClientSession) -> None:
        while self.grade is None:
            await asyncio.sleep(_PING_SECONDS)
            with contextlib.suppress(TmaxError):
                await _ask(http, "POST", f"{self._server.url}/ping")


class _TooLarge(TmaxError):
    """The model's own doing, so it must not end in `Ungraded`."""


async def _ask(http: aiohttp.ClientSession, method: str, url: str, body: object = None) -> Any:
    try:
        while True:
            async with http.request(method, url, json=body) as response:
                if response.headers.get("X-Backend-State") != "starting":
                    await _require_success(response)
                    return await response.json()
            await asyncio.sleep(_FULL_SECONDS)
    except _FAULTS as error:
        raise TmaxError(f"no `tmax15k serve` answers at {url.rpartition('/')[0]}: {error}") from error


async def _require_success(response: aiohttp.ClientResponse) -> None:
    if response.ok:
        return
    why = await response.text()
    with contextlib.suppress(ValueError, LookupError, TypeError):
        why = json.loads(why)["detail"]
    raise (_TooLarge if response.status == 413 else TmaxError)(f"{why[:1000]} (status {response.status})")
