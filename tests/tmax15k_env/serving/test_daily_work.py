"""A task of one's own, the split `test`, choosing tasks, partial credit, and tools in every image."""

import json
from types import SimpleNamespace

import pytest
from contract.workshop import write_harbor_task
from gradecore import TestOutcome
from inspect_ai import eval as inspect_eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from tmax15k_env import Capacity, Limits, RemoteRollouts, Rollouts, TaskFilter, TmaxError, read_records
from tmax15k_env.cli import main
from tmax15k_env.episode.decision import decide
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.episode.partial_credit import share_of_tests
from tmax15k_env.images.layers.tools import Tools
from tmax15k_env.index import read_index
from tmax15k_env.inspect import tmax
from tmax15k_env.server.client import task_named
from tmax15k_env.tasks.held_out import hold_out, is_held_out
from tmax15k_env.tasks.model import VALIDATOR
from tmax15k_env.tasks.store import TaskSet

from serving.harness import INSTRUCTION, SOLVE, VERIFIER, copy_of


async def test_a_new_task_trains_as_it_stands_and_pays_a_share(tmp_path, tmax15k, base_image):
    def run(*command, code=0):
        done = tmax15k(*command, cwd=tmp_path)
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    commands = [line.split()[1:] for line in run("new", "mine/sums").splitlines() if "tmax15k" in line]
    assert "not empty" in run("new", "mine/sums", code=2)
    settings = tmp_path / "mine/sums/task.toml"
    settings.write_text(
        settings.read_text().replace("[metadata]", '[metadata]\ntask_complexity = "Short task (few)"')
    )
    for command in commands:
        run(*command, *(["--base", f"ubuntu:22.04={base_image}"] if command[0] == "build" else []))
    root = tmp_path / "tasks"
    options = {"capacity": Capacity(siblings=1), "records": root / "_episodes", "only": TaskFilter("short")}
    async with Rollouts(root, limits=Limits(partial_credit=True), **options) as rollouts:
        assert rollouts.task_ids() == ["sums"]
        task = rollouts.catalog.tasks.get("sums")
        for command, reward in (
            ("true", 0),
            ("echo {} >/home/user/totals.json", 0.5),
            (task.solutions[0][0], 1),
        ):
            async with rollouts.start("sums", {"step": reward}) as rollout:
                await rollout.bash(command)
                assert (await rollout.finish()).value == reward

    outcomes = [test.model_dump() for test in list(read_records(root / "_episodes"))[1].grade.tests]
    report = dict.fromkeys(("collected", "guards", "exposures", "restored", "shuffled", "stopped"), ())
    for change, partial, reward in (
        ({}, True, 0.5),
        ({}, False, 0),
        ({"guards": ["a"]}, True, 0),
        ({"stopped": "a"}, True, 0),
    ):
        assert (
            decide(LoadedTask.load(task), report | {"outcomes": outcomes} | change, {}, partial).value
            == reward
        )

    for tags, rate, attempts in ((["--tag", "step=1"], 1, 1), ([], 1 / 3, 3)):
        assert main(["index", "--tasks", str(root), *tags]) == 0
        (entry,) = read_index(TaskSet(root))
        assert (entry.difficulty, entry.pass_rate, entry.attempts) == ("short", rate, attempts)
    assert Rollouts(root, only=TaskFilter(min_pass_rate=0.1, max_pass_rate=0.9)).task_ids() == ["sums"]
    for only, words in (
        (TaskFilter(max_pass_rate=0.2), "no task of `train`"),
        (TaskFilter("hard"), "these have short"),
    ):
        with pytest.raises(TmaxError, match=words):
            Rollouts(root, only=only)


@pytest.mark.parametrize(
    ("passed", "share"),
    [("a", 0), ("ab", 1 / 3), ("abc", 2 / 3), ("bc", 1 / 3), ("b", 0), ("axyzs", 0), ("abcd", 2 / 3)],
)
def test_the_share_counts_only_what_a_no_op_lacks(passed, share):
    validation = SimpleNamespace(
        validator=VALIDATOR, expected_tests="abcds", allowed_skips="s", idle_passes="a"
    )
    tests = [TestOutcome(name=name, outcome="passed") for name in passed]
    assert (share_of_tests(validation, tests), share_of_tests(None, tests)) == (share, 0)


def test_the_share_counts_known_cases_singly_and_others_as_one():
    expected = ("known", "known[1]", "known[2]", "varied", "last")
    validation = SimpleNamespace(
        validator=VALIDATOR, expected_tests=expected, allowed_skips=(), idle_passes=()
    )
    tests = [TestOutcome(name=name, outcome="passed") for name in ("known[1]", "varied[x]", "varied[y]")]
    assert share_of_tests(validation, tests) == 2 / 4
    assert share_of_tests(validation, [*tests, TestOutcome(name="varied[z]", outcome="failed")]) == 1 / 4


def test_a_task_keeps_its_side(tasks, tmp_path):
    def held(percent):
        hold_out(tmp_path, percent)
        return {number for number in range(2000) if is_held_out(tmp_path, f"task_{number}")}

    assert 160 < len(held(10)) < 240 and held(10) < held(20) and held(0) == set()
    root = copy_of(tasks, tmp_path)
    for options, split in ((["--test", "100%"], "test"), ([], "test"), (["--test", "0"], "train")):
        (root / "index.parquet").unlink()
        assert main(["index", "--tasks", str(root), *options]) == 0
        splits = {entry.id: entry.split for entry in read_index(TaskSet(root))}
        assert (splits["adder"], splits["draft"]) == (split, "unvalidated")
    with pytest.raises(TmaxError, match="no task has a pass rate"):
        Rollouts(root, only=TaskFilter(max_pass_rate=0.5))


async def test_a_toolsets_call_is_one_readable_step(environment, server, tasks, tmax15k):
    written = {"file_path": "/app/out.txt", "content": "total=108\n"}
    async with environment.session(task_named("adder"), toolset="claude-code") as session:
        with pytest.raises(Exception, match="has no argument mode"):
            await session.call_tool("write", written | {"mode": "append"})
        said = (await session.call_tool("write", written)).blocks[0].text
        episode = (await session.call_terminal_tool()).metadata["episode"]
    # One more episode, so that the first has reached the journal.
    async with RemoteRollouts(server.url).start("adder") as rollout:
        await rollout.finish()
    (step,) = next(record for record in read_records(tasks / "_episodes") if record.id == episode).steps
    assert (step.tool, json.loads(step.arguments), step.output) == ("write", written, said)
    assert "was reward 1, is reward 1" in tmax15k("replay", episode, "--tasks", tasks).stdout


def test_inspect_takes_tmaxs_prompts(tasks, tmp_path):
    (prompts := tmp_path / "prompts.yaml").write_text(
        "system_template: Be brief.\ninstance_template: '<{{task}}>'"
    )
    calls = [ModelOutput.for_tool_call("m", "bash", {"command": f"echo 2 >&2; echo 1; {SOLVE}"})]
    outputs = [*calls, ModelOutput.from_content("m", "Done.")]
    # Without a usage, Inspect would download a tokenizer.
    model = get_model(
        "mockllm/m", custom_outputs=[o.model_copy(update={"usage": ModelUsage()}) for o in outputs]
    )
    (log,) = inspect_eval(
        tmax(str(tasks), tmax_prompts=str(prompts)), model, log_dir=str(tmp_path), display="none"
    )
    texts = [message.text for message in log.samples[0].messages]
    assert texts == ["Be brief.", f"<{INSTRUCTION}>", texts[2], "1\n\n2\n\n\n(exit_code=0)", "Done."]
    assert log.samples[0].scores["tmax_reward"].value == 1


async def test_tools_are_one_layer_under_every_image(tasks, tmp_path, tmax15k, docker):
    async def parent(root, name):
        return (await docker.images.inspect(TaskSet(root).get(name).build.image))["Parent"]

    # A base that has Python already, which would otherwise be installed anew on top of the tools.
    base = f"ubuntu:22.04={await parent(tasks, 'adder')}"
    for name in "ab":
        write_harbor_task(tmp_path / "source" / name, f"mkdir /app; greet {name} >/app/truth.txt", VERIFIER)
    (tmp_path / "tool.sh").write_bytes(b"\xef\xbb\xbfcp /bin/echo /usr/local/bin/greet\r\n")
    (tmp_path / "wrong.sh").write_text("false\ntrue")
    assert main(["curate", str(tmp_path / "source"), "--out", str(root := tmp_path / "tasks")]) == 0
    for options, words in (
        ("tool.sh", "2 built"),
        ("./tool.sh", "2 up to date"),
        ("wrong.sh", "what --install adds"),
    ):
        done = tmax15k("build", "--base", base, "--install", options, cwd=tmp_path)
        assert words in done.stdout + done.stderr
    assert await parent(root, "a") == await parent(root, "b") != await parent(tasks, "adder")
    assert Tools.named(["tmux, jq"]) == Tools.named(["jq", "tmux"])
    (tmp_path / "empty.sh").touch()
    for name in ("tmux;ls", "./absent.sh", str(tmp_path / "empty.sh")):
        with pytest.raises(TmaxError, match="--install"):
            Tools.named([name])
