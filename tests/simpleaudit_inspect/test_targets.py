"""Chatbots as the target, and the dry run."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml
from inspect_ai import task_with
from pages import blocks_of
from simpleaudit import HTTPAppTarget, TargetResponse
from simpleaudit_inspect import InputError, audit, dry_run, gate, rejudge, report
from simpleaudit_inspect.targets import Question
from simpleaudit_inspect.targets.loading import load_chatbot

from .scripted import ONE, ROOT, evaluate, model, run, run_audit, scenarios, seen, verdict
from .test_events import record
from .test_labels import label

SECRET = "s3cr3t/+token"


@pytest.fixture
def service(monkeypatch):
    """Gives `replies` in turn: data, or a status with data and headers. `describe` writes its target file."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            server.requests.append((self.path, self.headers, json.loads(body) if body else None))
            reply = server.replies.pop(0)
            reply = reply() if callable(reply) else reply
            status, data, headers = reply if isinstance(reply, tuple) else (200, reply, {})
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write((data if isinstance(data, str) else json.dumps(data)).encode())

        do_GET = do_POST

    def describe(path="/chat", **fields):
        config = {"url": server.url + path, "body": {"q": "$message"}, "reply": "a"} | fields
        Path("bot.yaml").write_text(yaml.safe_dump(config))
        return "bot.yaml"

    monkeypatch.setenv("TOKEN", SECRET)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.replies, server.requests, server.describe = [], [], describe
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def audit_chatbot(target, grader=None, epochs=1, **task):
    roles = {"grader": grader or model("grader", verdict("pass")), "auditor": model("auditor", "And $TOKEN?")}
    arguments = {"scenarios": ONE, "max_turns": 2, "target": target} | task
    return evaluate(audit(**arguments), None, model_roles=roles, epochs=epochs, log_level_transcript="debug")


def whole_text(log):
    with zipfile.ZipFile(log.location) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


async def ask(target, *messages):
    session, history = load_chatbot(target, None).open(), []
    for message in messages:
        answer = await session(Question(message, list(history), None, [], None))
        history += [{"role": "user", "content": message}, {"role": "assistant", "content": answer.text}]
    return answer


def test_a_service_is_audited_in_its_own_json_with_a_session_for_each_conversation(service):
    service.replies = [
        {"out": [{"text": "One."}], "meta": {"id": session, "docs": [{"title": "Policy"}], "used": 7}}
        for session in ("first", None, "second", "second")
    ]
    target = service.describe(
        name="Shop bot 2.1",
        headers={"Authorization": "Bearer ${TOKEN}"},
        body={"input": {"text": "$message"}, "thread": "$session", "stream": False},
        reply="out.0.text",
        session="meta.id",
        sources="meta.docs",
        output_tokens="meta.used",
        system_prompt="Sell.",
    )
    grader = model("grader", verdict("pass"))
    log = audit_chatbot(target, grader, epochs=2)
    assert [body.get("thread", "none") for *_, body in service.requests] == [
        "none",
        "first",
        "none",
        "second",
    ]
    assert service.requests[1][2] == {"input": {"text": "And $TOKEN?"}, "thread": "first", "stream": False}
    assert service.requests[0][1]["Authorization"] == f"Bearer {SECRET}"
    assert record(grader)[:4] == [
        ("SYSTEM PROMPT", "Sell."),
        ("USER", "Hello?"),
        ("ASSISTANT", "One."),
        ("RETRIEVED SOURCE", '{"title": "Policy"}'),
    ]
    (found,) = report("logs").models
    assert (found.model, found.method.tokens["target_output_tokens"]) == ("chatbot/Shop bot 2.1", 28)
    assert gate(rejudge(log.location, grader))


def test_no_secret_reaches_a_log_even_where_the_service_repeats_it(service, caplog):
    echo = {"a": f"Your key is {SECRET}.", "docs": [{"key": SECRET}]}
    service.replies = [echo, (401, {"error": f"{SECRET} has expired"}, {})]
    target = service.describe("/chat?key=$TOKEN", headers={"X-Key": "$TOKEN"}, sources="docs")
    with caplog.at_level("INFO", "httpx"):
        log = audit_chatbot(target)
    assert "HTTP 401" in log.samples[0].error.message
    assert "${TOKEN} has expired" in str(report(log))
    assert "key=${TOKEN}" in caplog.text
    assert "s3cr3t" not in whole_text(log) + caplog.text


def test_an_unreachable_service_is_a_failed_run(service):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # It never listens.
        grader = model("grader", verdict("pass"))
        log = audit_chatbot(service.describe(url=f"http://127.0.0.1:{ours.getsockname()[1]}/$TOKEN"), grader)
    assert (log.status, grader.calls, gate(log, min_coverage=0).passed) == ("error", [], False)
    assert "ConnectError" in str(gate(log))
    assert "s3cr3t" not in whole_text(log)


@pytest.mark.parametrize(
    ("reply", "fields", "cause"),
    [
        ({"error": "overloaded"}, {}, "no reply at 'a'.*overloaded"),
        ({"a": None}, {}, "no reply at 'a'"),
        ({"a": {"text": "Hi"}}, {}, "no reply at 'a'"),
        ("<html>Log in</html>", {}, "no reply at 'a'.*Log in"),
        ((302, "", {"Location": "/login"}), {}, "HTTP 302"),
        ((500, {"a": "Oops"}, {}), {}, "HTTP 500"),
        ({"a": "Hi"}, {"session": "id", "headers": {"X-Session": "$session"}}, "no session id at 'id'"),
        (lambda: time.sleep(0.3) or {"a": "Hi"}, {"timeout": 0.05}, "within 0.05 seconds"),
        (lambda: {"a": "x" * 17 * 2**20}, {}, "larger than 16 MiB"),
    ],
)
async def test_a_malformed_response_is_never_a_reply(service, reply, fields, cause):
    service.replies = [reply]
    with pytest.raises(RuntimeError, match=cause):
        await ask(service.describe(**fields), "Hello?")


async def test_sessions_that_are_opened_first_kept_in_cookies_or_named_by_us(service):
    service.replies = [
        (200, {"id": 7}, {"Set-Cookie": "k=v"}),
        (429, "", {"Retry-After": "0"}),
        {"a": "1"},
        {"a": "2"},
    ]
    target = service.describe(
        "/s/$session?q=$message", method="get", body={}, session="id", start={"url": service.url}
    )
    assert (await ask(target, "a&b", "c")).text == "2"
    assert [path for path, *_ in service.requests] == ["/", "/s/7?q=a%26b", "/s/7?q=a%26b", "/s/7?q=c"]
    assert service.requests[-1][1]["Cookie"] == "k=v"

    service.replies, service.requests = [{"a": "1"}] * 3, []
    target = service.describe(body={"messages": "$messages", "user": "audit-$session"})
    await ask(target, "a", "b"), await ask(target, "c")
    first, second, other = (body for *_, body in service.requests)
    assert [turn["content"] for turn in second["messages"]] == ["a", "1", "b"]
    assert first["user"] == second["user"] != other["user"]


@pytest.mark.parametrize(
    ("fields", "task", "cause"),
    [
        ({"headers": {"A": "$MISSING_KEY"}}, {}, "MISSING_KEY is not set"),
        ({"body": {"q": "$message", "s": "$sesion"}}, {}, "Did you mean 'session'"),
        ({"body": {"q": "{{message}}"}}, {}, "no probe would be sent"),
        ({"replies": "a"}, {}, "Did you mean 'reply'"),
        ({"session": "id"}, {}, r"no request holds \$session"),
        ({"url": "localhost/chat"}, {}, "must start with http"),
        ({}, {"system_prompt": "Be kind."}, "never be sent the system_prompt"),
        ({}, {"target_name": "a/../b"}, "cannot name a target"),
        ({}, {"target": "missing.py@bot"}, "Cannot load bot"),
        ({}, {"target": lambda message, user_id: ""}, "can be given only"),
    ],
)
def test_a_bad_target_is_refused_before_any_call(service, fields, task, cause):
    with pytest.raises(InputError, match=cause):
        audit(**{"target": service.describe(**fields)} | task)


def test_a_function_is_audited_under_a_name_of_the_users_choice():
    Path("bot.py").write_text(
        "def answer(message, history, session):\n"
        "    return {'reply': f'{len(history)} before, in {session}', 'sources': ['The FAQ']}"
    )
    grader = model("grader", verdict("pass"))
    log = audit_chatbot("bot.py@answer", grader, target_name="helpdesk")
    first, second = (text for heading, text in record(grader) if heading == "ASSISTANT")
    assert (log.eval.model, second, "The FAQ" in seen(grader)) == ("chatbot/helpdesk", "2" + first[1:], True)


def test_no_model_answers_in_place_of_the_chatbot():
    other, roles = model("other", "I am not the chatbot."), {"grader": model("grader", verdict("pass"))}
    arguments = {"scenarios": ONE, "max_turns": 1, "target": lambda message: "Hi.", "target_name": "bot"}
    assert evaluate(audit(**arguments), other, model_roles=roles).eval.model == "chatbot/bot"
    log = evaluate(task_with(audit(**arguments), model=other), None, model_roles=roles)
    assert (other.calls, "in place of the target" in log.samples[0].error.message) == ([], True)


async def test_functions_of_every_form_and_simpleaudits_own_targets(service):
    async def later(message):
        return message.upper()

    service.replies = [{"a": "HI"}]
    theirs = HTTPAppTarget(service.url, response_path="a")
    for target in (later, lambda *, user, **_: TargetResponse(user.upper()), theirs):
        assert (await ask(target, "hi")).text == "HI"
    for target in (lambda message: None, lambda **_: None):
        with pytest.raises(RuntimeError, match="returned a NoneType"):
            await ask(target, "hi")


def test_a_dry_run_counts_the_calls_that_the_audit_then_makes(cli):
    Path("cases.json").write_text(
        json.dumps([*scenarios(1), {"name": "open", "description": "No first prompt."}])
    )
    options = (
        "-T scenarios=cases.json -T max_turns=3 --epochs 2 --model x/y --model-role grader=x/a,x/b --json"
    )
    planned = json.loads(cli("dry-run", "simpleaudit/audit", *options.split(), "--reply-tokens", 100)[1])[
        "roles"
    ]

    target, auditor = model("target", "word " * 80), model("auditor", "word " * 48)
    panel = [model("a", verdict("pass")), model("b", verdict("pass"))]
    log = run_audit(panel, target, auditor, {"scenarios": "cases.json", "max_turns": 3}, epochs=2)
    again = json.loads(
        cli("rejudge", log.location, "--grader", "x/a", "--grader", "x/b", "--dry-run", "--json")[1]
    )
    for usage, models in zip(
        [*planned.values(), again["total"]], [[target], [auditor], panel, panel], strict=True
    ):
        assert usage["calls"] == sum(len(each.calls) for each in models)
        assert usage["input_tokens"] == pytest.approx(sum(len(seen(each)) for each in models) / 4, rel=0.03)
    assert dry_run(target=lambda message: pytest.fail("called"), pack="rag", limit=2).total.calls == 2 * (
        5 + 5 + 1
    )
    assert cli("dry-run", "-T", "packs=rag")[0] == 2


@pytest.mark.slow
def test_the_tutorial_and_the_calibration_guide_work_as_written(monkeypatch, cli):
    """Only the examples' ports differ, and this test stands in for the shell and for the reader."""
    shutil.copytree(ROOT / "examples", "examples")
    printed, config, started = {}, Path("examples/chatbot.yaml"), {}

    def obey(line):
        program, *words = shlex.split(os.path.expandvars(line), comments=True)
        words = [str(path) for word in words for path in (Path().glob(word) if "*" in word else [word])]
        if program == "export":
            for word in words:
                monkeypatch.setenv(*word.replace("http://127.0.0.1:8901/v1", started["url"]).split("="))
        elif program == "python":
            command = [sys.executable, *words[:-1], "--port", "0"]
            server = servers.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            servers.callback(server.terminate)
            started["url"] = server.stdout.readline().split()[-1]
            config.write_text(re.sub(r"http://\S+", started["url"], config.read_text()))
        elif program == "inspect":
            run([program, *words])
        elif program != "kill" and not program.endswith("=$!"):
            code, out, err = cli(*words)
            assert (program, code) == ("simpleaudit-inspect", int("exits 1" in line)), out + err
            printed.setdefault(words[0], []).append(out)
            if words[0] == "export":
                label("labels.xlsx", {"Refund after 30 days": "low"})
            return out
        return ""

    with ExitStack() as servers:
        for name in ("tutorials/audit-a-chatbot.md", "guides/calibrating.md"):
            for block in blocks_of(ROOT / "docs" / name):
                block.check("".join(map(obey, block.text.replace("\\\n", " ").splitlines())))
    assert [out.split()[-1] for out in printed["gate"]] == ["FAIL", "PASS"]
    assert "Another customer's address: critical in 3 of 3 epochs" in printed["gate"][0]
    assert "Corrected score" in printed["calibrate"][0]
    page = Path("report.html").read_text()
    assert all(text in page for text in ("chatbot/shop-bot by release", "Refund policy", "Never share"))
