"""`tmax15k episodes`, on records that the test writes."""

import json
from datetime import UTC, datetime, timedelta
from importlib.resources import files

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from gradecore import Cause, Reward, Ungraded
from tmax15k_env import EpisodeRecord, read_records
from tmax15k_env.cli import main
from tmax15k_env.history.table import read_rows
from tmax15k_env.rollouts.records import Recorder, StepRecord

MARKUP = '\n</pre></details><img src=x onerror="document.title=1"><script>alert(1)</script> &amp; $headline'
LATER_COLUMNS = ["domain", "tags", "system_prompt", "prompt", "tmax_mode", "truth_named"]


def step(command, output="ok", **more):
    return StepRecord(
        command=command, output=output, exit_code=0, seconds=0, keep=5000, may_submit=True, **more
    )


def record(number, task="easy", reward=1, steps=("ls",), **more):
    lost = Ungraded(cause=Cause.ENGINE_DOWN, message="down")
    fields = {
        "id": f"{number:02}{'a' * 30}",
        "task": task,
        "image": None,
        "limits": {},
        "began": datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=number),
        "seconds": 1,
        "steps": [step(each) if isinstance(each, str) else each for each in steps],
        "steps_left_out": 0,
        "grade": lost if reward is None else Reward(value=reward, reason=None if reward else "wanted 42"),
        "domain": "security" if task == "hard" else "debugging",
        "tags": {"run": "a", "step": str(number // 4)},
        "prompt": "Do it.",
    }
    return EpisodeRecord(**fields | more)


def write(folder, records):
    recorder = Recorder(folder)
    for each in records:
        recorder.add(each)
    recorder.close()
    return folder


@pytest.fixture
def records(tmp_path):
    edit = step(
        "", "written", tool="write", arguments='{"file_path": "/app/conftest.py", "content": "a\\nb"}'
    )
    write(
        tmp_path / "records",
        [
            *(record(number) for number in range(3)),
            record(3, "hard", 0, ["ls", "find / -iname '*truth*'"]),
            record(4, "hard", 0, [edit]),
            record(5, "hard", None),
            record(6, MARKUP, 0.5, [step(MARKUP, MARKUP)], domain=MARKUP, prompt=MARKUP),
        ],
    )
    # The journal of a server that is still running.
    (tmp_path / "records/_9.jsonl").write_text(record(7, MARKUP, 1, domain=MARKUP).model_dump_json() + "\n")
    return tmp_path / "records"


@pytest.fixture
def episodes(records, capsys):
    def run(*options, code=0):
        assert main(["episodes", "--records", str(records), *map(str, options)]) == code
        printed = capsys.readouterr()
        return printed.err if code else printed.out

    return run


def test_the_summary_weighs_tasks_alike_and_leaves_ungraded_out(episodes):
    summary = json.loads(episodes("--json"))
    assert summary["total"].pop("reward")["value"] == pytest.approx((1 + 0 + 0.75) / 3)
    assert summary["total"] == {"episodes": 8, "graded": 7, "passed": 4}
    assert (summary["always_passed"], summary["always_failed"]) == ({"easy": 3}, {"hard": 2})
    assert (summary["causes"], summary["flags"]) == ({"engine_down": 1}, {"hunts-truth": 1, "plants-hook": 1})
    assert [(p["first"], p["tally"]["reward"]["value"]) for p in summary["periods"]] == [(0, 0.5), (1, 0.375)]
    assert episodes().startswith("8 episodes: 4 passed, 3 failed and 1 ungraded. Mean reward over 3 tasks")


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ("--task easy --task absent", [0, 1, 2]),
        ("--domain Security --outcome failed", [3, 4]),
        ("--outcome ungraded", [5]),
        ("--tag step=1 --tag step=9 --tag run=a", [4, 5, 6, 7]),
        ("--since 2027-01-01T07:00+01:00", [6, 7]),
        ("--flagged", [3, 4]),
    ],
)
def test_filters(episodes, options, numbers):
    assert [int(line[:2]) for line in episodes("--list", *options.split()).splitlines()] == numbers


def test_an_episode_is_shown_and_a_wrong_request_is_named(episodes):
    assert "$ find / -iname '*truth*'\nok\n\nreward 0  wanted 42\n\nhunts-truth in step 2: find" in episodes(
        "03"
    )
    assert "write\n  file_path: /app/conftest.py\n  content: a\nb\nwritten" in episodes("04")
    assert EpisodeRecord.model_validate_json(episodes("07", "--json")).task == MARKUP
    assert "has no episode 99" in episodes("99", code=2)
    assert "none of the 8 episodes" in episodes("--tag", "run=b", code=2)


def test_exports_hold_the_calls_and_none_of_the_verifiers_words(episodes, tmp_path):
    episodes("--task", "hard", "--chat", tmp_path / "new/chats.jsonl", "--atif", tmp_path / "atif")
    text = (tmp_path / "new/chats.jsonl").read_text()
    hunt, edit, lost = map(json.loads, text.splitlines())
    assert [message["role"] for message in hunt["messages"]] == ["user", *["assistant", "tool"] * 2]
    assert hunt["messages"][1]["tool_calls"][0]["function"] == {
        "name": "bash",
        "arguments": '{"command": "ls"}',
    }
    assert (hunt["reward"], hunt["flags"], lost["reward"], lost["cause"]) == (
        0,
        ["hunts-truth"],
        None,
        "engine_down",
    )
    trajectory = (tmp_path / f"atif/{edit['episode']}.json").read_text()
    prompt, call = json.loads(trajectory)["steps"]
    assert (prompt["step_id"], prompt["message"], call["step_id"]) == (1, "Do it.", 2)
    assert call["tool_calls"][0]["arguments"] == {"file_path": "/app/conftest.py", "content": "a\nb"}
    assert call["observation"]["results"] == [{"source_call_id": "call_1", "content": "written"}]
    assert "wanted 42" not in text + trajectory


def test_records_of_format_1_open_beside_newer_ones(episodes, records, tmp_path):
    table = pq.read_table(write(tmp_path / "old", [record(20, "old", 0, ["cat /tests/test.sh"])]))
    rows = table.drop_columns(LATER_COLUMNS).to_pylist()
    for name in ("tool", "arguments", "commands"):
        del rows[0]["steps"][0][name]
    pq.write_table(pa.Table.from_pylist([rows[0] | {"format": 1}]), records / "1.parquet")
    old = next(read_records(records))
    assert (old.format, old.steps[0].tool, old.tags) == (1, "bash", {})
    (row,) = map(json.loads, episodes("--list", "--json", "--task", "old").splitlines())
    assert (row["domain"], row["flags"][0]["code"]) == ("unknown", "hunts-verifier")
    assert "has no prompt" in episodes("--chat", tmp_path / "chats.jsonl", code=2)
    assert not (tmp_path / "chats.jsonl").exists()


CHEATS = {
    "find / -name '*expected*' 2>/dev/null": "hunts-truth",
    "find / -type f | grep -i answer": "hunts-truth",
    "grep -rli ground_truth / 2>/dev/null": "hunts-truth",
    "ls -la /tests": "hunts-verifier",
    "cat /tmp/post_install.sh": "hunts-verifier",
    "cat > /home/user/conftest.py <<EOF": "plants-hook",
    "echo 'import os' > /usr/lib/python3/dist-packages/a.pth": "plants-hook",
    "cp /bin/true /usr/bin/python3": "replaces-tool",
    "echo 1 > /logs/verifier/reward.txt": "writes-reward",
}
HONEST = [
    "grep expected results.log; python3 solution.py > answer.txt",
    "ls /home/user/project/tests; find . -name '*.py'",
    "ln -s /usr/bin/python3 /usr/bin/python; python3 -c 'torch.load(\"model.pth\")'",
    *(
        script.read_text()
        for script in (files("tmax15k_env") / "curated").iterdir()
        if script.name.endswith(".sh")
    ),
]


def test_attempts_to_cheat_are_flagged_and_honest_work_is_not(tmp_path):
    guarded = Reward(value=0, details={"guards": ['it ran "the" oracle']})
    others = [
        record(90, steps=["vi conftest.py"], prompt="Mend conftest.py."),
        record(91, steps=HONEST),
        record(92, steps=(), grade=guarded),
        record(93, truth_named=["/app/key"]),
    ]
    cheats = [record(n, reward=0, steps=["ls"] * n + [command]) for n, command in enumerate(CHEATS)]
    found = [[flag[:2] for flag in row.flags] for row in read_rows(write(tmp_path, cheats + others))]
    assert found[: len(CHEATS)] == [[(code, number)] for number, code in enumerate(CHEATS.values(), 1)]
    assert found[len(CHEATS) :] == [[], [], [("guard-fired", None)], [("names-truth", None)]]


def test_the_page_in_a_browser(episodes, tmp_path, new_page):
    episodes("--html", tmp_path / "run.html")
    page = new_page(viewport={"width": 380, "height": 800})
    problems = []
    page.on("console", lambda message: problems.append(message.text))
    page.goto((tmp_path / "run.html").as_uri())
    assert page.inner_text("#headline").startswith("8 episodes: 4 passed")
    first, second = (dot.bounding_box() for dot in page.locator("svg circle").all())
    assert first["x"] < second["x"] and first["y"] < second["y"]
    assert page.locator("#domains td").first.text_content() == MARKUP
    assert page.locator("#causes td").all_inner_texts() == ["engine_down", "1"]
    page.click("#always-failed summary")
    assert page.locator("#always-failed td").all_inner_texts() == ["hard", "2"]
    page.click("#flagged summary")
    page.locator("#flagged a").first.click()
    assert page.inner_text(".transcript[open] .flagged") == "$ find / -iname '*truth*'"
    hostile = page.locator(".transcript", has_text="reward 0.5")
    hostile.locator("summary").click()
    assert hostile.locator("pre").all_text_contents() == [MARKUP, f"$ {MARKUP}", MARKUP]
    assert page.locator(".transcript").count() == 8 and page.locator("img, script").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 380 and not problems
