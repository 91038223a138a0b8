import asyncio
import json
import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import inspect_ai
import pytest
from contract.workshop import edit_meta, write_harbor_task
from gradecore import Cause, parse_grade
from inspect_ai._util.error import PrerequisiteError
from inspect_ai.agent import react
from inspect_ai.log import edit_score, write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import ScoreEdit
from serving.harness import belongings
from tmax15k_env.engine import connect
from tmax15k_env.episode.observation import SUBMIT_MARKER, prompt_for
from tmax15k_env.errors import TmaxError
from tmax15k_env.inspect import bash, tmax
from tmax15k_env.sandbox.docker.container import container_config
from tmax15k_env.validation.oracle_pool import read_pool

INSPECT = Path(sys.executable).with_name("inspect")
SETUP = "apt-get update && apt-get install -y python3 python3-pip\npip3 install pytest\n\nmkdir -p /app\n"
VERIFIER = "def test_out():\n    assert open('/app/out.txt').read() == 'done\\n'\n"
SOLVE = "echo done > /app/out.txt"


@pytest.fixture(scope="module")
def built(tmp_path_factory, tmax15k, base_image):
    folder = tmp_path_factory.mktemp("inspect")
    for name in ("first", "second"):
        write_harbor_task(folder / "source" / name, SETUP, VERIFIER, f"The {name} task.")
    assert tmax15k("curate", folder / "source", "--out", folder / "tasks").returncode == 0
    edit_meta(folder / "tasks/second", domain="security")
    result = tmax15k("build", "--tasks", folder / "tasks", "--base", f"ubuntu:22.04={base_image}")
    assert result.returncode == 0, result.stdout + result.stderr
    return folder / "tasks"


@pytest.fixture
def tasks(built, tmp_path, monkeypatch):
    """A copy of the task set as ./tasks."""
    monkeypatch.chdir(tmp_path)
    yield shutil.copytree(built, tmp_path / "tasks")
    assert asyncio.run(our_containers()) == []


async def our_containers(remove=False):
    async with await connect() as docker:
        found = (await belongings(docker, os.getpid()))[0]
        for container in found if remove else ():
            await container.delete(force=True)
        return found


def agent(*steps):
    """Takes the steps in turn, then says that it is done. A step is a command, or awaited for one."""
    script = iter(steps)

    async def generate(*_):
        step = next(script, None)
        step = await step() if callable(step) else step
        if step is None:
            output = ModelOutput.from_content("agent", "Done.")
        else:
            output = ModelOutput.for_tool_call("agent", "bash", {"command": step})
        output.usage = ModelUsage(input_tokens=100, total_tokens=100)
        return output

    return get_model("mockllm/agent", custom_outputs=generate)


def evaluate(model, task_args=None, **options):
    options = {"display": "none", "max_samples": 1, "log_dir": "logs", "log_realtime": False} | options
    return inspect_ai.eval(
        "tmax15k_env/tmax", model=model, task_args={"split": "all"} | (task_args or {}), **options
    )[0]


def metrics(log):
    return {name: metric.value for score in log.results.scores for name, metric in score.metrics.items()}


def grade(sample):
    return parse_grade(sample.scores["tmax_reward"].metadata["grade"])


def test_the_command_plays_every_task_and_epoch(tasks):
    command = [INSPECT, "eval", "tmax15k_env/tmax", "-T", f"tasks={tasks}", "--model", "mockllm/model"]
    command += ["-T", "split=all"]
    result = subprocess.run([*command, "--epochs", "2"], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    (path,) = Path("logs").glob("*.eval")
    log = inspect_ai.log.read_eval_log(path)
    assert log.eval.task == "tmax15k_env/tmax"
    prompts = [prompt_for("The first task."), prompt_for("The second task.")]
    assert [sample.messages[0].text for sample in log.samples] == prompts * 2
    assert metrics(log).items() >= {"pass@1": 0, "pass@2": 0, "graded": 4, "ungraded": 0}.items()


def test_metrics_leave_a_lost_container_out(tasks):
    async def lose_container():
        await our_containers(remove=True)
        return "true"

    # Epoch 1: first passes, second is lost. Epoch 2: first is idle, second passes.
    log = evaluate(agent(SOLVE, None, lose_container, None, SOLVE), epochs=2)
    assert [grade(sample).kind for sample in log.samples] == ["reward", "ungraded", "reward", "reward"]
    assert math.isnan(log.samples[1].scores["tmax_reward"].value)
    found = metrics(log)
    expected = {"pass@1": 0.75, "pass@2": 1, "pass@2_tasks_left_out": 1, "unvalidated/pass@1": 0.75}
    expected |= {"data_processing/pass@1": 0.5, "security/pass@1": 1}
    expected |= {"graded": 3, "ungraded": 1, "ungraded/container_lost": 1}
    assert found.items() >= expected.items()
    assert found["pass@1_low"] < 0.5 < 0.75 < found["pass@1_high"]


def test_the_marker_ends_an_episode_and_long_output_is_cut_only_once(tasks):
    model = agent("printf '€%.0s' {1..9000}", SOLVE, f"echo {SUBMIT_MARKER}", "rm /app/out.txt")
    (sample,) = evaluate(model, limit=1).samples
    replies = [message.text for message in sample.messages if message.role == "tool"]
    assert replies[0] == "€" * 9000 + "\n\n(exit_code=0)"
    assert len(replies) == 3
    assert grade(sample).value == 1


@pytest.mark.parametrize(
    ("kind", "limit"), [("message", 4), ("token", 250), ("turn", 2), ("time", 8)], ids=lambda value: value
)
def test_an_episode_cut_by_a_limit_is_graded(tasks, kind, limit):
    # The sleep outlasts both the time limit and the time that Inspect then gives to scorers.
    busy = "sleep 13" if kind == "time" else "true"
    (sample,) = evaluate(agent(SOLVE, *[busy] * 9), limit=1, **{f"{kind}_limit": limit}).samples
    assert (sample.limit.type, sample.error) == (kind, None)
    assert grade(sample).value == 1
    assert sample.scores["tmax_coverage"].value == 1


def test_a_failed_model_call_is_no_zero(tasks):
    async def fail():
        raise RuntimeError("the provider is down")

    log = evaluate(agent("true", fail, SOLVE))
    assert grade(log.samples[0]).cause == Cause.RUN_FAILED
    assert "the provider is down" in grade(log.samples[0]).message
    assert metrics(log).items() >= {"pass@1": 1, "ungraded/run_failed": 1}.items()


def test_a_task_with_no_image_costs_no_model_call(tasks):
    (tasks / "first/build.json").unlink()
    first, second = evaluate(agent(SOLVE)).samples
    assert (grade(first).cause, len(first.messages)) == (Cause.IMAGE_MISSING, 1)
    assert grade(second).value == 1


def test_another_agent_can_use_the_tool_in_parallel_episodes(tasks):
    async def generate(messages, *_):
        if messages[-1].role == "tool":
            return ModelOutput.from_content("agent", "Done.")
        command = SOLVE if "first" in messages[-1].text else "true"
        return ModelOutput.for_tool_call("agent", "bash", {"command": command})

    model = get_model("mockllm/agent", custom_outputs=generate)
    log = evaluate(model, solver=react(tools=[bash()], submit=False), epochs=2, max_samples=4)
    assert sorted((s.id, grade(s).value) for s in log.samples) == [("first", 1)] * 2 + [("second", 0)] * 2


def test_a_log_is_scored_again_from_its_stored_grades(tasks):
    log = evaluate(agent(SOLVE))
    command = [INSPECT, "score", log.location, "--action", "overwrite", "--overwrite"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert metrics(inspect_ai.log.read_eval_log(log.location)) == metrics(log)


def test_rewarded_runs_prove_a_task(tasks, tmax15k):
    log = evaluate(agent("ls", SOLVE, None, "true", None, SOLVE, None, None), epochs=2)
    assert read_pool(Path(log.location)) == {"first": [[SOLVE], ["ls", SOLVE]]}
    result = tmax15k("validate", "--oraclepool", log.location, "--json")
    assert [json.loads(line)["proof"] for line in result.stdout.splitlines()] == ["proven", "unproven"]
    assert [sample.id for sample in tmax(proof="Unproven").dataset] == ["second"]
    assert [sample.id for sample in tmax().dataset] == ["first"]

    edit_score(log, "first", "tmax_reward", ScoreEdit(value=0), epoch=2)
    assert metrics(log)["pass@1"] == 0.25
    write_eval_log(log, "edited.json")
    assert read_pool(Path("edited.json")) == {"first": [["ls", SOLVE]]}


def test_a_pool_that_is_no_log_of_ours_is_refused(tmp_path):
    other = inspect_ai.eval(inspect_ai.Task(), model="mockllm/model", display="none", log_dir=str(tmp_path))
    with pytest.raises(TmaxError, match="holds no episode"):
        read_pool(Path(other[0].location))
    (tmp_path / "cut.eval").write_bytes(Path(other[0].location).read_bytes()[:100])
    for name in ("cut.eval", "absent.eval"):
        with pytest.raises(TmaxError, match=f"cannot read .*{name}"):
            read_pool(tmp_path / name)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tasks": "nowhere"}, "nowhere"),
        ({}, "`train` holds 0 of 2 tasks"),
        ({"domain": ["security", "cooking"], "split": "all"}, "no task has the domain 'cooking'"),
        ({"memory_mb": "4GB"}, "memory_mb must be a whole number"),
        ({"command_seconds": 0}, "command_seconds must be a number above 0"),
        ({"network": "maybe"}, "network must be true or false"),
    ],
)
def test_a_bad_argument_is_named(tasks, arguments, message):
    with pytest.raises(PrerequisiteError, match=message):
        tmax(**arguments)


def test_tasks_that_need_the_internet_wait_for_leave(tasks):
    edit_meta(tasks / "first", needs_network=True)
    assert [sample.id for sample in tmax(split="all").dataset] == ["second"]
    assert len(tmax(network=True, split="all").dataset) == 2


def test_F14_an_engine_on_which_a_guard_does_not_hold_is_refused(tasks, monkeypatch):
    def without_limit(*arguments):
        config = container_config(*arguments)
        del config["HostConfig"]["PidsLimit"]
        return config

    monkeypatch.setattr("tmax15k_env.sandbox.docker.runtime.container_config", without_limit)
    with pytest.raises(PrerequisiteError, match=r"guards do not hold.*processes are limited"):
        tmax(split="all", runtime="docker")


def test_no_engine_is_one_message(tasks):
    environment = os.environ | {"DOCKER_HOST": f"unix://{tasks}/none.sock", "TMAX15K_STORE": os.devnull}
    command = [INSPECT, "eval", "tmax15k_env/tmax", "--model", "mockllm/model", "-T", "split=all"]
    result = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert result.returncode != 0
    message = " ".join((result.stdout + result.stderr).split())
    assert "no Docker engine answers" in message
    assert "native runtime cannot be used either" in message
    assert "Traceback" not in result.stdout + result.stderr


def test_the_entry_point_is_silent_and_imports_nothing_beyond_inspect():
    code = (
        "import sys, inspect_ai; before = set(sys.modules); import tmax15k_env.inspect\n"
        "print({name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("{'tmax15k_env'}\n", "")
