"""`exec`, `upload` and `download`, in process and over HTTP."""

import asyncio
import contextlib
import json
import random
import subprocess
import sys

import pytest
from gradecore import Cause
from tmax15k_env import Capacity, RemoteRollouts, Rollouts, TmaxError, read_records
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.episode.programs import MAX_STREAM_BYTES
from tmax15k_env.rollouts.replay import replay

from serving.harness import INSTRUCTION, SOLVE, SUBMIT, Relay


@pytest.fixture(params=["in process", "over HTTP"])
async def rollout(request, tasks, server):
    async with contextlib.AsyncExitStack() as stack:
        rollouts = RemoteRollouts(server.url)
        if request.param == "in process":
            rollouts = await stack.enter_async_context(Rollouts(tasks, capacity=Capacity(siblings=1)))
        yield await stack.enter_async_context(rollouts.start("adder"))


async def test_exec_and_files(rollout, tmp_path):
    result = await rollout.exec("pwd; cat; echo $A >&2; exit 3", variables={"A": "a b"}, input=b"\xff\0")
    assert (result.stdout, result.stderr, result.exit_code) == (b"/app\n\xff\0", b"a b\n", 3)
    for user in ("nobody", 65534):
        result = await rollout.exec("echo $(id -un) $HOME $PWD >/dev/stdout", user=user, folder="/tmp")
        assert result.stdout == b"nobody /nonexistent /tmp\n"
    for wrong, words in (({"user": "ada"}, b"no user ada"), ({"folder": "/absent"}, b"/absent")):
        result = await rollout.exec("echo ran", **wrong)
        assert (result.exit_code, result.stdout) == (126, b"") and words in result.stderr
    for wrong in ({"seconds": 0}, {"variables": {"A=": ""}}, {"folder": "\0"}):
        with pytest.raises(TmaxError, match=next(iter(wrong))):
            await rollout.exec("true", **wrong)
    late = await rollout.exec("echo so far; sleep 77 & sleep 77", seconds=0.3)
    assert (late.stdout, late.exit_code, late.timed_out) == (b"so far\n", 124, True)
    assert (await rollout.exec("pgrep -x sleep")).exit_code == 1
    loud = await rollout.exec(f"head -c {MAX_STREAM_BYTES + 5} /dev/zero")
    assert (len(loud.stdout), loud.dropped) == (MAX_STREAM_BYTES, 5)

    for data in (b"", random.Random(0).randbytes(MAX_STREAM_BYTES + 1)):
        await rollout.upload("/new folder/it's", data, mode=0o700)
        assert await rollout.download("/new folder/it's") == data
    assert (await rollout.bash("stat -c %a /new*/*")).text.startswith("700\n")
    with pytest.raises(TmaxError, match=r"cannot download /app/truth.txt: .*No such file"):
        await rollout.download("/app/truth.txt")
    (tmp_path / "up/deep").mkdir(parents=True)
    (tmp_path / "up/deep/solve.sh").write_text(SOLVE)
    await rollout.upload_folder(tmp_path / "up", "/work")
    await rollout.exec(f"ln -s {tmp_path} /work/link; mkfifo /work/pipe")
    await rollout.download_folder("/work", tmp_path / "down")
    assert sorted(path.name for path in (tmp_path / "down").rglob("*")) == ["deep", "solve.sh"]

    # A program that goes on holds up neither another nor the grade.
    endless = asyncio.create_task(rollout.exec("sleep 1000", seconds=1000))
    assert (await rollout.exec(f"bash /work/deep/solve.sh; {SUBMIT}")).exit_code == 0
    assert rollout.grade is None
    assert (await rollout.finish()).value == 1
    assert (await endless).exit_code == (await rollout.exec("true")).exit_code == 255


async def test_records_keep_tags_and_programs_but_no_variable(tasks, tmp_path):
    settings = {"capacity": Capacity(siblings=1), "records": tmp_path, "tags": {"run": "a", "step": 0}}
    async with Rollouts(tasks, **settings) as rollouts:
        for tags in ({"step": [1]}, {"": "a"}, {"run": "x" * 300}, "run"):
            with pytest.raises(TmaxError, match="tag"):
                rollouts.start("adder", tags)
        async with rollouts.start("adder", {"step": 7, "group": None}) as rollout:
            await rollout.exec(f"cat /app/truth.txt; {SOLVE}", folder="/tmp")
            await rollout.finish()
        async with rollouts.start("adder") as rollout:
            await rollout.exec("true", variables={"KEY": "hunter2"})
    first, second = read_records(tmp_path)
    assert (first.tags, first.truth_named) == ({"run": "a", "step": "7"}, ("/app/truth.txt",))
    assert first.prompt == rollout.prompt and json.loads(first.steps[0].arguments) == {"folder": "/tmp"}
    assert "KEY" in second.steps[0].arguments and "hunter2" not in second.model_dump_json()
    async with Rollouts(tasks, capacity=Capacity(siblings=1)) as rollouts:
        task = LoadedTask.load(rollouts.catalog.tasks.get("adder"))
        again = await replay(rollouts.runtime, task, first)
        assert (again.grade.value, again.changed_steps) == (1, [])
        with pytest.raises(TmaxError, match="records do not keep"):
            await replay(rollouts.runtime, task, second)


def test_the_client_needs_only_what_the_trainers_have():
    code = "import sys, tmax15k_env.remote, tmax15k_env.files; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"aiohttp", "openreward", "aiodocker", "pyarrow", "psutil", "yaml"} & set(loaded) == {"aiohttp"}


async def test_a_models_calls_cannot_exec_or_add_arguments(server):
    rollouts = RemoteRollouts(server.url.replace("127.0.0.1", "0.0.0.0"))
    (spec,) = await rollouts.tasks()
    async with rollouts.start(spec["id"], may_exec=False) as rollout:
        assert rollout.prompt == spec["prompt"] and spec["prompt"].startswith(INSTRUCTION)
        assert f"`{SUBMIT}`" in rollout.prompt
        for tool, arguments, words in (
            ("exec", {"command": SOLVE}, "exec"),
            ("bash", {"command": SOLVE, "timeout": 5}, "timeout"),
        ):
            step = await rollout.call(tool, arguments)
            assert step.exit_code is None and words in step.text
        assert (await rollout.bash(SUBMIT)).grade.value == 0
    with pytest.raises(TmaxError, match="no task 'absent'"):
        await rollouts.start("absent").__aenter__()


async def test_a_dropped_reply_is_asked_for_again_and_a_lost_server_is_no_zero(server):
    relay = Relay(lambda: asyncio.open_connection("127.0.0.1", int(server.url.rpartition(":")[2])))
    async with await asyncio.start_server(relay, "127.0.0.1", 0) as listener:
        rollouts = RemoteRollouts(f"127.0.0.1:{listener.sockets[0].getsockname()[1]}")
        async with rollouts.start("adder") as rollout:
            slow = asyncio.create_task(
                rollout.exec("echo >>/once; until [ -e /go ]; do sleep 0.1; done; wc -l /once")
            )
            await rollout.exec("until [ -e /once ]; do sleep 0.1; done; sleep 0.5")
            relay.drop()
            await asyncio.sleep(0.05)
            await rollout.exec("touch /go")
            assert (await slow).stdout == b"1 /once\n"
            relay.is_up = False
            relay.drop()
            session = rollout._http.headers["X-Session-ID"]
            assert (await rollout.finish()).cause == Cause.RUN_FAILED
        # Other tests count the shared server's containers.
        assert (await server.request("POST", "/delete", session))[0] == 200
        with pytest.raises(TmaxError, match="no `tmax15k serve` answers"):
            await rollouts.tasks()
