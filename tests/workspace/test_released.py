"""What a user of release 0.1.0 stored opens whole, and that release's pages still work.

`released/write.py` wrote `released/stored.zip` with that release's own code.
"""

import dataclasses
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from gradecore import parse_grade
from gradecore.arrow import read_parquet
from simpleaudit_inspect import gate, load_inspect_log, report
from tmax15k_env import read_records
from tmax15k_env.cli import main
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.index import read_index
from tmax15k_env.tasks.store import TaskSet

ROOT = Path(__file__).parents[2]
RELEASE = "4f7e4d0"


@pytest.fixture
def as_read(tmp_path, monkeypatch):
    """Unpacks it in the current folder, and gives what the release itself read from it."""
    monkeypatch.chdir(tmp_path)
    shutil.unpack_archive(Path(__file__).parent / "released/stored.zip")
    return json.loads(Path("as_read.json").read_text())


def part_in(new, old):
    """`new` without the fields that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: part_in(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list):
        return [part_in(*pair) for pair in zip(new, old, strict=True)]
    return new


def assert_whole(models, old):
    assert old
    assert part_in([model.model_dump(mode="json") for model in models], old) == old


def test_a_task_set_opens_whole_and_needs_no_new_image(as_read):
    tasks = TaskSet.open(Path("tasks"))
    assert list(tasks.ids()) == list(as_read["tasks"])
    for task in tasks:
        parts = as_read["tasks"][task.id]
        assert_whole([getattr(task, name) for name in parts], list(parts.values()))
        assert LoadedTask.load(task).truth == (task.folder / "truth.tar").read_bytes()
        assert task.solutions
    # The changelog says so: a proof from before the challenges earns no place in `train`.
    demoted = {"split": "unproven", "trust": "unproven", "proof": "unproven"}
    assert_whole(read_index(tasks), [entry | demoted for entry in as_read["index"]])


def test_episode_records_open_whole(as_read, capsys):
    assert_whole(read_records("records"), as_read["records"])
    assert [record["grade"].get("value") for record in as_read["records"]] == [1, 0, None]
    assert main(["episodes", as_read["records"][0]["id"], "--records", "records"]) == 0
    assert "blåbær" in capsys.readouterr().out


def test_grades_open_whole(as_read):
    assert_whole(read_parquet("grades.parquet"), as_read["grades"])
    assert_whole(map(parse_grade, Path("grades.jsonl").read_text().splitlines()), as_read["grades"])


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_an_audit_log_opens_whole(as_read, log_format):
    logs, old = f"logs-{log_format}", as_read["audits"][log_format]
    runs = load_inspect_log(logs).runs("mockllm/target")
    assert part_in([[dataclasses.asdict(result) for result in run] for run in runs], old) == old
    assert report(logs).models[0].scenarios == {"a": ["pass", "low"], "b": ["critical", "high"]}
    assert not gate(logs).passed


@pytest.mark.skipif(not os.environ.get("TEST_RELEASED_PAGES"), reason="set TEST_RELEASED_PAGES=1")
@pytest.mark.timeout(3000)
def test_the_released_pages_work_as_written(base_image, tmp_path):
    """The release's own test of its pages, on today's packages. The benchmarks are the repository's own."""
    wanted = ["README.md", "docs", "examples", "packages/*/README.md", "pyproject.toml", "tests"]
    subprocess.run(["git", "archive", "-o", tmp_path / "pages.zip", RELEASE, *wanted], cwd=ROOT, check=True)
    shutil.unpack_archive(tmp_path / "pages.zip", tmp_path)
    (tmp_path / "benchmarks").symlink_to(ROOT / "benchmarks")
    # Its mock has all models say the same words, and a verdict that only repeats the target is none.
    test = tmp_path / "tests/workspace/test_manual.py"
    varied = '], lambda: verdict.replace("Fine.", os.urandom(8).hex()))'
    test.write_text(test.read_text().replace("], verdict)", varied))
    command = [sys.executable, "-m", "pytest", "-v", test]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0
