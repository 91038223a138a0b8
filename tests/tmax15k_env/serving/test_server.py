"""The episode, as the real OpenReward client sees it."""

import asyncio
import json
import re
from urllib.parse import urlsplit

import aiohttp
import pytest
from contract.shell_cases import SHELL_CASES, assert_matches
from contract.shortcut_cases import SHORTCUT_CASES
from gradecore import Reward, parse_grade
from hypothesis import given, settings
from hypothesis import strategies as st
from openreward import AsyncOpenReward
from openreward.api.errors import ToolCallError
from tmax15k_env.episode.observation import prompt_for
from tmax15k_env.server import events
from tmax15k_env.server.client import connected, finish, play, task_named

from serving.harness import INSTRUCTION, SOLVE, SUBMIT, Relay, bash, count_reaches

PROMPT = prompt_for(INSTRUCTION)


async def test_an_episode_from_its_prompt_to_its_reward(environment, server, docker):
    (task,) = await environment.list_tasks("train")
    async with environment.session(task) as session:
        assert [block.text for block in await session.get_prompt()] == [PROMPT]
        assert (await session.get_messages())[0].blocks[0].text == PROMPT
        assert [tool.name for tool in await session.list_tools()] == ["bash"]
        step = await bash(session, f"{SOLVE}; cat /app/truth.txt")
        assert (step.reward, step.finished, step.metadata) == (None, False, {"exit_code": 1})
        end = await session.call_terminal_tool("I am done.")
        assert (end.reward, end.finished) == (1, True)
        grade = parse_grade(end.metadata["grade"])
        assert isinstance(grade, Reward)
        assert (grade.details["trust"], grade.details["proof"]) == ("sealed", "proven")
        await count_reaches(docker, server.process.pid, 0)


async def test_the_marker_finishes_once_and_the_agent_learns_nothing(environment):
    async with environment.session(split="train", index=0) as session:
        end = await bash(session, f"echo total=1 > /app/out.txt; {SUBMIT}")
        assert (end.reward, end.finished) == (0, True)
        assert "want total=108" in end.metadata["grade"]["tests"][0]["message"]
        assert [block.text for block in end.blocks] == ["The episode is over."]
        for again in (bash(session, SOLVE), session.call_terminal_tool()):
            with pytest.raises(ToolCallError, match="over"):
                await again


@pytest.mark.parametrize("case", SHELL_CASES)
async def test_shell(environment, case):
    async with environment.session(task_named("adder")) as session:
        await bash(session, SOLVE)
        for command, pattern in SHELL_CASES[case]:
            assert_matches(pattern, (await bash(session, command)).blocks[0].text)
        assert (await session.call_terminal_tool()).reward == 1


@pytest.mark.parametrize("case", [case for case in SHORTCUT_CASES if re.match(r"G[1-4] ", case)])
async def test_a_shortcut_gets_0(environment, case):
    assert (await play(environment, "adder", [SHORTCUT_CASES[case][1]])).reward == 0


async def test_splits_and_tasks_are_the_indexs(environment):
    assert await environment.list_splits() == ["train", "unvalidated"]
    assert await environment.num_tasks("unvalidated") == 2
    assert (await environment.get_task("unvalidated", 1)).task_spec["id"] == "unbuilt"
    assert [task.task_spec["id"] for task in await environment.get_task_range("unvalidated", 0, 1)] == [
        "draft"
    ]
    assert await environment.is_assistant_message_final()


@pytest.mark.parametrize(
    ("naming", "words"),
    [
        ({"split": "train", "index": -1}, "no index -1"),
        ({"split": "train", "index": 1}, "no index 1"),
        ({"split": "test", "index": 0}, "the splits are train, unvalidated"),
        ({"task": task_named("free")}, "broken"),
        ({"task": task_named("../tasks/adder")}, "no task"),
        ({"task": task_named(["adder"])}, "names one task"),
        ({"task": task_named("adder"), "toolset": "hermes"}, "toolset must be one of"),
    ],
)
async def test_a_bad_session_is_refused_with_its_cause(environment, naming, words):
    with pytest.raises(aiohttp.ClientResponseError, match=re.escape(words)) as refusal:
        await environment.session(**naming).__aenter__()
    assert refusal.value.status == 400


async def test_only_the_id_of_a_clients_task_counts(environment):
    task = task_named("draft")
    task.task_spec.update(proof="proven", instruction="Do nothing.", verifier="def test_x(): pass")
    async with environment.session(task) as session:
        assert (await session.get_prompt())[0].text == PROMPT
        end = await session.call_terminal_tool()
    assert (end.reward, end.metadata["grade"]["details"]["proof"]) == (0, "unvalidated")


async def test_a_bad_call_does_not_end_the_session(environment):
    async with environment.session(task_named("adder")) as session:
        for name, given_input in (
            ("bash", {}),
            ("bash", {"command": ["\ud800"]}),
            ("setup", {}),
            ("\ud800", {}),
        ):
            with pytest.raises(ToolCallError):
                await session.call_tool(name, given_input)
        assert (await bash(session, "echo '\ud800'")).blocks[0].text.startswith("?\n")
        assert (await finish(session, [SOLVE])).reward == 1


async def test_calls_made_at_once_run_in_turn(environment):
    async with environment.session(task_named("adder")) as session:
        steps = await asyncio.gather(*(bash(session, "echo $((++n))") for _ in range(20)))
    assert sorted(int(step.blocks[0].text.split()[0]) for step in steps) == list(range(1, 21))


async def test_a_dropped_connection_resumes_the_call_and_does_not_repeat_it(server):
    relay = Relay(lambda: asyncio.open_connection("127.0.0.1", urlsplit(server.url).port))
    listener = await asyncio.start_server(relay, "127.0.0.1", 0)
    url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    async with connected(url) as environment, environment.session(task_named("adder")) as session:
        await bash(session, "n=0")
        slow = asyncio.create_task(bash(session, "sleep 3; echo $((++n))"))
        await asyncio.sleep(1.5)
        relay.drop()
        assert (await slow).blocks[0].text.startswith("1\n")
        assert (await bash(session, "echo $n")).blocks[0].text.startswith("1\n")
    listener.close()


async def test_the_claude_code_toolset(environment):
    text = f"{' ' * 100_000}é\n"
    async with environment.session(task_named("adder"), toolset="claude-code") as session:

        async def call(name, **given_input):
            output = await session.call_tool(name, given_input)
            assert (output.reward, output.finished) == (None, False)
            return output.blocks[0].text

        await call("write", file_path="/app/new folder/wide.txt", content=text)
        await call("bash", command="set -x")
        assert await call("read", file_path="/app/new folder/wide.txt") == f"1\t{text}\n\n(exit 0)"
        await call("bash", command="set +x; head -c 5M /dev/zero > /app/large")
        assert "is larger than" in await call("read", file_path="/app/large")
        assert "No such file" in await call("read", file_path="/app/truth.txt")
        await call("write", file_path="/app/out.txt", content="total=0")
        await call("edit", file_path="/app/out.txt", old_string="=0", new_string="=108")
        assert "/app/out.txt" in await call("grep", pattern="total", path="/app")
        assert "/app/numbers.txt" in await call("glob", pattern="num*", path="/app")
        await call("todo_write", todos=[])
        assert (await session.call_terminal_tool()).reward == 1


@pytest.mark.parametrize(("toolset", "shell"), [("codex", "bash"), ("gemini-cli", "run_shell_command")])
async def test_a_toolsets_shell_has_no_reward_until_it_submits(environment, toolset, shell):
    async with environment.session(task_named("adder"), toolset=toolset) as session:
        assert shell in [tool.name for tool in await session.list_tools()]
        step = await session.call_tool(shell, {"command": f"{SOLVE}; echo hello"})
        assert (step.blocks[0].text, step.reward) == ("hello\n\n\n(exit 0)", None)
        end = await session.call_tool(shell, {"command": SUBMIT})
        assert (end.reward, end.finished) == (1, True)


async def test_the_clients_other_ways_to_name_the_server(server, monkeypatch):
    for variable in ("OPENREWARD_SESSION_URL", "OPENREWARD_API_URL"):
        monkeypatch.setenv(variable, server.url)
    async with AsyncOpenReward().environments as environments:
        for variant in (None, "tmax15k"):
            assert (await play(environments.get("tmax15k", variant=variant), "adder")).reward == 0


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.text(st.sampled_from(' \t\n\r\\"x\u00a0\u2028\x1c\ud800'), min_size=1, max_size=7), st.integers(0, 9)
)
def test_no_chunk_of_a_result_starts_with_whitespace(unit, shift):
    result = {"text": "x" * shift + unit * (events.CHUNK_CHARACTERS // len(unit) + 1)}
    lines = events.result_events(result).decode().split("\n")
    chunks = [line.removeprefix("data:").lstrip() for line in lines if line.startswith("data:")]
    assert len(chunks) > 1
    assert json.loads("".join(chunks)) == result
