"""What release 0.1.0 stored still opens. `released/task-set-1.zip` is two tasks of ours, as it wrote them."""

import shutil
from pathlib import Path

import pytest
from contract.workshop import edit_meta
from tmax15k_env.analysis.classify import analyse
from tmax15k_env.errors import TmaxError
from tmax15k_env.index import index_tasks, read_index
from tmax15k_env.rollouts.api import Rollouts
from tmax15k_env.tasks.store import TaskSet


@pytest.fixture
def tasks(tmp_path):
    shutil.unpack_archive(Path(__file__).parent / "released/task-set-1.zip", tmp_path)
    return TaskSet.open(tmp_path)


async def test_its_images_and_results_hold_but_earn_no_place_in_train(tasks):
    task = tasks.get("loads")
    assert task.build and task.validation.expected_tests == ("test_sum",)
    assert [each.code for each in (*task.meta.exposures, *task.validation.exposures)] == [
        "loads-agent-code",
        "noted",
    ]
    stored = read_index(tasks)
    assert [(entry.split, entry.trust) for entry in stored] == [
        ("unproven", "exposed"),
        ("unproven", "unproven"),
    ]
    rollouts = Rollouts(tasks.root)
    assert (await rollouts.catalog.load("sound")).standing.trust == "unproven"
    with pytest.raises(TmaxError, match="this release's `tmax15k validate`"):
        rollouts.task_ids()
    assert index_tasks(tasks) == stored


def test_an_exposure_that_a_person_removed_or_added_stays_so(tasks):
    task = tasks.get("loads")
    edit_meta(task.folder, exposures=["it is too easy"])
    for _ in range(2):
        meta = task.update_meta(analyse(task.task).meta)
        assert [(each.code, each.message) for each in meta.exposures] == [("noted", "it is too easy")]
    assert task.build
