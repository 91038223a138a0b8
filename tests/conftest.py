"""What all tests share: the base image, a browser, and stand-ins on loopback for services out of reach."""

import asyncio
import contextlib
import hashlib
import json
import os
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

COMMIT = "0" * 40


@pytest.fixture(scope="session")
def base_image(tmp_path_factory):
    """Whatever builds needs this, so it also removes the task images afterwards. Shared layers stay."""
    from aiodocker import DockerError
    from tmax15k_env.engine import connect
    from tmax15k_env.images.base import demo_base

    async def make():
        async with await connect() as client:
            return await demo_base(client)

    async def clean():
        async with await connect() as client:
            for record in tmp_path_factory.getbasetemp().rglob("build.json"):
                with contextlib.suppress(DockerError, KeyError, ValueError):
                    await client.images.delete(json.loads(record.read_text())["image"], force=True)

    with pytest.MonkeyPatch.context() as patch:
        # Builds note their task set there for `tmax15k gc`.
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield asyncio.run(make())
    asyncio.run(clean())


@pytest.fixture
def new_page():
    """Opens a page in Chromium. Playwright runs an event loop, so call it after whatever needs one."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert chromium, "install Chromium to run this test"
    with contextlib.ExitStack() as stack:

        def open_page(**options):
            playwright = stack.enter_context(sync_playwright())
            return playwright.chromium.launch(executable_path=chromium).new_page(**options)

        yield open_page


def provider_reply(path, name, text):
    usage = {"input_tokens": 5, "output_tokens": 5, "total_tokens": 10}
    reply = {"id": "1", "model": name, "created": 0, "created_at": 0}
    if "/messages" in path:
        content = [{"type": "text", "text": text}]
        return reply | {
            "type": "message",
            "role": "assistant",
            "content": content,
            "usage": usage,
            "stop_reason": "end_turn",
        }
    if "/responses" in path:
        content = [{"type": "output_text", "text": text, "annotations": []}]
        message = {
            "type": "message",
            "id": "m",
            "role": "assistant",
            "status": "completed",
            "content": content,
        }
        return reply | {"object": "response", "status": "completed", "output": [message], "usage": usage}
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": 5, "completion_tokens": 5, "total_tokens": 10}
    return reply | {"object": "chat.completion", "choices": [choice], "usage": usage}


def anthropic_stream(message):
    events = [
        {"type": "message_start", "message": message},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": message["usage"]},
        {"type": "message_stop"},
    ]
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


@pytest.fixture
def provider(monkeypatch):
    """OpenAI's and Anthropic's APIs on loopback. `replies` maps a model to its text, or to a function that
    returns it; any other model is refused. `requests` lists what was asked."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            server.requests.append(request)
            text = server.replies.get(request["model"])
            text = text() if callable(text) else text
            reply = (
                provider_reply(self.path, request["model"], text)
                if text
                else {"error": {"message": "refused"}}
            )
            streams = text and request.get("stream")
            body = (anthropic_stream if streams else json.dumps)(reply).encode()
            self.send_response(200 if text else 401)
            self.send_header("content-type", "text/event-stream" if streams else "application/json")
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.replies, server.requests = {}, []
    server.calls = lambda name: sum(request["model"] == name for request in server.requests)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    for company, path in (("OPENAI", "/v1"), ("ANTHROPIC", "")):
        monkeypatch.setenv(f"{company}_API_KEY", "test")
        monkeypatch.setenv(f"{company}_BASE_URL", f"http://127.0.0.1:{server.server_port}{path}")
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The Hugging Face hub on loopback, for child processes. Gives its datasets, to be filled."""
    datasets = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            parts = self.path.partition("?")[0].removeprefix("/api").split("/")
            repo, name = "/".join(parts[2:4]), "/".join(parts[6:])
            files = datasets.get(repo)
            if files is None:
                return self.answer(404, b"", {"X-Error-Code": "RepoNotFound"})
            if "tree" in parts:
                tree = [
                    {"type": "file", "path": n, "size": len(data), "oid": COMMIT} for n, data in files.items()
                ]
                return self.answer(200, json.dumps(tree).encode(), {})
            if self.path.startswith("/api"):
                info = {"id": repo, "sha": COMMIT, "siblings": [{"rfilename": n} for n in files]}
                return self.answer(200, json.dumps(info).encode(), {})
            if name not in files:
                return self.answer(404, b"", {"X-Error-Code": "EntryNotFound"})
            return self.answer(200, files[name], {"ETag": hashlib.sha256(files[name]).hexdigest()})

        do_HEAD = do_GET

        def answer(self, status, body, headers):
            self.send_response(status)
            for key, value in {"Content-Length": len(body), "X-Repo-Commit": COMMIT, **headers}.items():
                self.send_header(key, value)
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        for name in [name for name in os.environ if name.startswith("HF_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "cache"))
        monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield datasets
        server.shutdown()
