"""Episode records: kept, read as Parquet, and replayed."""

import json
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from gradecore import Cause, Reward, Ungraded
from tmax15k_env import Capacity, EpisodeRecord, Limits, Rollouts, TmaxError, read_records
from tmax15k_env.rollouts.records import Recorder, StepRecord

from serving.harness import SOLVE, SUBMIT


def record(name, output="", **fields):
    step = StepRecord(command=SOLVE, output=output, exit_code=0, seconds=0.5, keep=5000, may_submit=True)
    usual = {
        "task": "adder",
        "image": None,
        "limits": {"network": False, "processes": 64},
        "steps_left_out": 0,
    }
    when = {"began": datetime(2027, 1, 1, tzinfo=UTC), "seconds": 1}
    return EpisodeRecord(id=name, steps=(step,), **usual | when | {"grade": Reward(value=1)} | fields)


def write(folder, *records):
    recorder = Recorder(folder)
    for each in records:
        recorder.add(each)
    recorder.close()


async def test_episodes_load_as_parquet_and_replay(tasks, tmp_path, tmax15k):
    settings = {"capacity": Capacity(siblings=1), "limits": Limits(command_seconds=2), "records": tmp_path}
    async with Rollouts(tasks, **settings) as rollouts:
        async with rollouts.start("adder") as solved:
            for command in ("printf '\\0é\ud800'", "date +%N", "sleep 1000", SOLVE, SUBMIT):
                await solved.bash(command)
        async with rollouts.start("adder") as left:
            await left.bash("true")
    rows = pq.read_table(tmp_path).to_pylist()
    assert [(row["id"], row["format"], row["reward"], row["cause"]) for row in rows] == [
        (solved.id, 2, 1, None),
        (left.id, 2, None, "incomplete"),
    ]
    assert rows[0]["steps"][0]["output"] == "\0é?\n\n(exit_code=0)"
    assert [each.grade for each in read_records(tmp_path)] == [solved.grade, left.grade]

    done = tmax15k("replay", solved.id, "--tasks", tasks, "--records", tmp_path, "--json")
    assert done.returncode == 0, done.stderr
    again = json.loads(done.stdout)
    assert (again["replayed"]["value"], again["changed_steps"], again["same_image"]) == (1, [2], True)


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"grade": Reward(value=0)}, 1, "was reward 0, is reward 1"),
        ({"limits": {"network": True}}, 2, "allow that with --network"),
        ({"steps_left_out": 1}, 2, "too large to record"),
        ({"task": "gone"}, 2, "no task 'gone'"),
    ],
)
def test_replay_says_what_differs_or_cannot_be_played(tasks, tmp_path, tmax15k, fields, code, words):
    write(tmp_path, record("one", **fields))
    done = tmax15k("replay", "--tasks", tasks, "--records", tmp_path)
    assert done.returncode == code, done.stderr
    assert words in done.stdout


def test_a_large_journal_is_sealed_and_the_order_is_kept(tmp_path):
    lost = Ungraded(cause=Cause.ENGINE_DOWN, message="down")
    records = [record(str(number), "x" * 3_000_000, grade=lost) for number in range(5)]
    write(tmp_path, *records)
    assert len(list(tmp_path.glob("*.parquet"))) == 3
    assert list(read_records(tmp_path)) == records


def test_a_journal_that_a_crash_cut_short_keeps_its_whole_lines(tmp_path):
    line = record("whole").model_dump_json()
    (tmp_path / "_1.jsonl").write_text(f"{line}\n{line[:40]}")
    assert list(read_records(tmp_path)) == [record("whole")]
    write(tmp_path)
    assert pq.read_table(tmp_path)["id"].to_pylist() == ["whole"]


def test_two_writers_share_a_folder(tmp_path):
    first = Recorder(tmp_path)
    first.add(record("a"))
    while not any(read_records(tmp_path)):
        pass
    write(tmp_path, record("b"))
    first.add(record("c"))
    first.close()
    assert sorted(pq.read_table(tmp_path)["id"].to_pylist()) == ["a", "b", "c"]


def test_a_record_that_cannot_be_written_is_counted(tmp_path):
    recorder = Recorder(tmp_path / "records")
    (tmp_path / "records").rename(tmp_path / "moved")
    (tmp_path / "records").touch()
    recorder.add(record("a"))
    recorder.close()
    assert recorder.failures == 1


def test_other_files_are_refused(tmp_path):
    write(tmp_path, record("a"))
    newer = pq.read_table(tmp_path).set_column(0, "format", pa.array([99]))
    pq.write_table(newer, tmp_path / "newer")
    (tmp_path / "text").write_text("not Parquet")
    for name, words in (
        ("newer", "format"),
        ("text", "holds no episode records"),
        ("absent", "are no episode"),
    ):
        with pytest.raises(TmaxError, match=words):
            list(read_records(tmp_path / name))
