"""The route from a sandbox to a scripted endpoint of the test's own."""

import asyncio
import hashlib
import json

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from tmax15k_env import Capacity, Limits, RemoteRollouts, Rollouts, TmaxError
from tmax15k_env.episode.model_route import KEY_VARIABLE, MAX_REQUEST_BYTES, PORT

from serving.harness import SOLVE

ASK = """\
import http.client, sys
port, method, path, size = sys.argv[1:]
connection = http.client.HTTPConnection("127.0.0.1", int(port))
connection.request(method, path, b"x" * int(size), {"Authorization": "Bearer none"})
response = connection.getresponse()
print(response.status, response.read().decode())
"""


@pytest.fixture
async def endpoint():
    async def answer(request):
        server.paths.append(request.path_qs)
        if request.path == "/v1/moved":
            return web.Response(status=307, headers={"Location": "/admin"})
        if request.path == "/v1/stream":
            await (response := web.StreamResponse()).prepare(request)
            for _ in range(3):
                await response.write(b"y" * 400_000)
                await asyncio.sleep(0.05)
            return response
        digest = hashlib.md5(await request.content.read()).hexdigest()
        return web.json_response([request.headers["Authorization"], digest])

    async with RawTestServer(answer) as server:
        server.paths = []
        yield server


def ask(method, path, size=0, port=PORT):
    return f"python3 /ask.py {port} {method} '{path}' {size}"


async def test_a_sandbox_reaches_the_endpoint_and_nothing_beside_it(tasks, endpoint, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "real")
    limits = Limits(model_route=str(endpoint.make_url("/v1")))
    async with (
        Rollouts(tasks, limits=limits, capacity=Capacity(siblings=1)) as rollouts,
        rollouts.start("adder") as rollout,
    ):
        await rollout.upload("/ask.py", ASK.encode())

        async def answer(*request):
            return (await rollout.exec(ask(*request))).stdout.decode().rstrip().partition(" ")[::2]

        status, body = await answer("POST", "/v1/chat?a=1", 3_000_000)
        assert (status, json.loads(body)) == (
            "200",
            ["Bearer real", hashlib.md5(b"x" * 3_000_000).hexdigest()],
        )
        assert await answer("GET", "/v1/stream") == ("200", "y" * 1_200_000)
        assert (await answer("GET", "/v1/moved"))[0] == "307"
        for path in ("/admin", "/v1x", "/v1/../admin", "/v1/%2e%2e/admin", "//v1/chat"):
            assert (await answer("GET", path))[0] == "403"
        assert b"200" not in (await rollout.exec(ask("POST", "/v1/huge", MAX_REQUEST_BYTES + 1))).stdout
        assert (await answer("DELETE", "/v1/chat"))[0] == "403"
        assert b"ConnectionRefused" in (await rollout.exec(ask("GET", "/v1", port=endpoint.port))).stderr
        assert (await rollout.bash(ask("GET", "/v1/shell"))).text.startswith("200")
        await rollout.bash(f"(sleep 0.3; {ask('GET', '/v1/background')}) &>/dev/null &")
        async with asyncio.timeout(60):
            while len(endpoint.paths) < 5:
                await asyncio.sleep(0.05)
        assert endpoint.paths == [f"/v1/{p}" for p in ("chat?a=1", "stream", "moved", "shell", "background")]
        await endpoint.close()
        assert (await answer("GET", "/v1/chat"))[0] == "502"
        await rollout.bash(SOLVE)
        assert (await rollout.finish()).value == 1


async def test_it_is_off_by_default(server):
    async with RemoteRollouts(server.url).start("adder") as rollout:
        assert "Connection refused" in (await rollout.bash(f": </dev/tcp/127.0.0.1/{PORT}")).text


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://a/v1", "http://u:key@a/v1", "http://a/v1?k=1", "http://a:x/"]
)
def test_a_wrong_url_is_refused(url):
    with pytest.raises(TmaxError, match="model route"):
        Limits(model_route=url)
