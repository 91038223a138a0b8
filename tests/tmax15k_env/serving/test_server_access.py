"""The key, secrets, request limits, and sessions kept apart."""

import asyncio
import io
import json
import re
from urllib.parse import urlsplit

import pytest
from openreward.api._session.http import AuthenticationError
from tmax15k_env import read_records
from tmax15k_env.server.client import connected, finish, task_named
from tmax15k_env.server.routes import MAX_CALL_BYTES, MAX_OTHER_BYTES

from serving.harness import SOLVE, Server, bash

KEY, SECRET = "the-servers-key", "a-users-secret"


def test_another_address_needs_a_key(tasks, tmax15k, monkeypatch):
    monkeypatch.setenv("TMAX15K_API_KEY", " ")
    refused = tmax15k("serve", "--tasks", tasks, "--host", "0.0.0.0", "--port", 0, timeout=60)
    assert refused.returncode == 2
    assert "needs a key: set TMAX15K_API_KEY" in refused.stderr


async def test_the_key_is_checked_and_no_secret_goes_anywhere(tasks, tmp_path, docker):
    with Server(tasks, "--records", tmp_path, "--siblings", 1, TMAX15K_API_KEY=KEY) as server:
        async with connected(server.url, "wrong") as stranger:
            with pytest.raises(AuthenticationError):
                await stranger.list_splits()
        assert (await server.request("GET", "/metrics"))[0] == 401
        assert (await server.request("GET", "/metrics", headers={"Authorization": f"Bearer {KEY}"}))[0] == 200
        assert (await server.request("GET", "/health"))[0] == 200

        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(server.url).port)
        writer.write(f"GET /splits HTTP/1.1\r\nHost: localhost\r\nX-API-Key : {KEY}\r\n\r\n".encode())
        assert b" 400 " in await reader.readline()
        writer.close()

        async with connected(server.url, KEY) as environment:
            secrets = {"token": (SECRET, ["example.com"])}
            async with environment.session(task_named("adder"), secrets) as session:
                seen = (await bash(session, "env; cat /proc/[0-9]*/cmdline")).blocks[0].text
                (container,), _ = await server.belongings(docker)
                seen += json.dumps(await container.show())
                assert (await finish(session, [SOLVE])).reward == 1
        seen += server.stop() + "".join(record.model_dump_json() for record in read_records(tmp_path))
    assert "PATH=" in seen
    assert KEY not in seen
    assert SECRET not in seen


async def test_with_no_key_only_local_names_are_answered(server):
    for host, status in (("localhost:1", 200), ("[::1]:1", 200), ("rebound.example", 403)):
        assert (await server.request("GET", "/splits", headers={"Host": host}))[0] == status


async def test_one_session_cannot_reach_another(server, environment):
    async with (
        environment.session(task_named("adder")) as one,
        environment.session(task_named("adder")) as other,
    ):
        call = {"name": "bash", "input": {"command": "echo private | tee /tmp/note"}}
        _, reply = await server.request("POST", "/call", one.sid, json=call)
        resume = call | {"task_id": re.search(r"data: (\w+)", reply)[1]}
        assert "private" in (await server.request("POST", "/call", one.sid, json=resume))[1]
        assert "no such call" in (await server.request("POST", "/call", other.sid, json=resume))[1]
        assert (await bash(other, "cat /tmp/note")).metadata["exit_code"] == 1
        assert (await server.request("POST", "/create", one.sid, json={"split": "train", "index": 0}))[
            0
        ] == 400
        assert (await server.request("POST", "/call", "guess", json=call))[0] == 410


async def test_a_bad_request_is_refused_and_the_session_goes_on(server, environment):
    async with environment.session(task_named("adder")) as session:
        for path, body, status, words in (
            ("/call", b" " * (MAX_CALL_BYTES + 1), 413, f"{MAX_CALL_BYTES:,} bytes"),
            ("/tasks", b" " * (MAX_OTHER_BYTES + 1), 413, f"{MAX_OTHER_BYTES:,} bytes"),
            ("/call", b"[" * 100_000, 400, "nested too deeply"),
            ("/call", b"\xff", 400, "not JSON"),
            ("/call", b'{"name": "bash"}', 422, "input: Field required"),
            ("/create", b"{}", 422, "task_spec"),
            ("/other/call", b"{}", 404, "tmax15k"),
        ):
            reply = await server.request("POST", path, session.sid, data=io.BytesIO(body))
            assert reply[0] == status
            assert words in reply[1]
        assert (await finish(session, [SOLVE])).reward == 1
