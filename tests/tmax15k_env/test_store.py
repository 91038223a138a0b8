import dataclasses
import json

import pytest
from task_samples import snapshot, task_of
from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.model import Build, Meta, Validation
from tmax15k_env.tasks.recipe import Copy
from tmax15k_env.tasks.store import TaskSet

TASK = dataclasses.replace(
    task_of("Do it.", "true", "def test_it(): pass", steps=[Copy(file="d/x", destination="/x")]),
    files={"d/x": b"\0"},
    verifier_files={"data/t": b"1"},
    solutions=(("a", "b"),),
)
META = Meta(id=TASK.id, domain="security", truth_paths=("/a", "/b"))


@pytest.fixture
def tasks(tmp_path):
    tasks = TaskSet(tmp_path)
    tasks.put(TASK, META)
    return tasks


@pytest.fixture
def stored(tasks):
    stored = tasks.get(TASK.id)
    stored.save_build(Build(fingerprint=stored.image_fingerprint, image="sha256:1", base="x"), b"tar")
    stored.save_validation(Validation(fingerprint=stored.validation_fingerprint, proof="proven"))
    return stored


def edit(stored, **changes):
    path = stored.folder / "meta.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_a_task_comes_back_as_it_went_in(stored):
    assert stored.task == dataclasses.replace(TASK, solutions=())
    assert (stored.meta, stored.solutions, stored.truth_tar) == (META, [["a", "b"]], b"tar")


def test_storing_it_again_changes_nothing(tasks, stored):
    stored.update_meta(META.model_copy(update={"output_paths": ("/confirmed",)}))
    before = snapshot(tasks.root)
    assert tasks.put(TASK, META) == "unchanged"
    assert snapshot(tasks.root) == before


def test_edits_outlast_any_number_of_analyses(tasks, stored):
    edit(stored, truth_paths=["/b", "/mine/"], verifier_timeout=5)
    # The removed path leaves the analysis and comes back; the added one enters it and leaves.
    stored.update_meta(META.model_copy(update={"truth_paths": ("/b", "/mine")}))
    assert (
        tasks.put(TASK, META.model_copy(update={"truth_paths": ("/a", "/c"), "language": "C"})) == "updated"
    )
    meta = stored.meta
    assert (meta.truth_paths, meta.verifier_timeout, meta.language) == (("/c", "/mine"), 5, "C")


def test_deleting_meta_json_takes_the_edits_back(tasks, stored):
    edit(stored, truth_paths=[])
    stored.update_meta(META)
    (stored.folder / "meta.json").unlink()
    tasks.put(TASK, META)
    assert stored.meta == META


def test_an_edit_outdates_only_what_depends_on_it(stored):
    assert stored.build and stored.validation
    edit(stored, verifier_timeout=5)
    assert stored.build and stored.validation is None
    edit(stored, truth_paths=["/a"])
    assert stored.build is None


def test_a_changed_file_outdates_the_image(stored):
    assert stored.build
    stored.file_path("d/x").write_bytes(b"other")
    assert stored.build is None


def test_a_new_solution_keeps_the_image_and_outdates_the_validation(tasks, stored):
    assert tasks.put(dataclasses.replace(TASK, solutions=(("c",),)), META) == "updated"
    assert stored.build and stored.validation is None


def test_a_changed_source_drops_the_files_that_it_no_longer_has(tasks, stored):
    tasks.put(dataclasses.replace(TASK, verifier_files={}, instruction="Do more."), META)
    assert (stored.verifier_files, stored.instruction, stored.build) == ({}, "Do more.", None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"truth_paths": ["relative"]}, r"truth_paths\.0: .*absolute"),
        ({"truth_paths": ["/a/../b"]}, r"truth_paths\.0"),
        ({"truth_path": []}, "truth_path: Extra"),
        ({"verifier_timeout": 0}, "verifier_timeout"),
        ({"format": 3}, "format"),
        ({"id": "other"}, "its folder is"),
    ],
)
def test_a_bad_edit_is_named_and_never_overwritten(tasks, stored, change, cause):
    edit(stored, **change)
    before = snapshot(tasks.root)
    with pytest.raises(TmaxError, match=cause):
        tasks.put(TASK, META)
    assert snapshot(tasks.root) == before


def test_meta_json_may_be_saved_on_windows(stored):
    path = stored.folder / "meta.json"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert stored.meta == META and stored.validation


def test_remove_takes_only_what_we_wrote_and_the_task_can_return(tasks, stored):
    (stored.folder / "tests/notes.txt").write_text("mine")
    tasks.remove(TASK.id)
    assert snapshot(tasks.root) == {"sample/tests/notes.txt": b"mine"}
    assert tasks.put(TASK, META) == "added"
    assert (stored.folder / "tests/notes.txt").read_text() == "mine"


def test_someone_elses_folder_is_never_overwritten(tmp_path):
    (tmp_path / "sample").mkdir()
    (tmp_path / "sample/instruction.md").write_text("mine")
    with pytest.raises(TmaxError, match="is not ours"):
        TaskSet(tmp_path).put(TASK, META)
    assert snapshot(tmp_path) == {"sample/instruction.md": b"mine"}


def test_unknown_sets_and_ids_are_errors(tasks, tmp_path):
    with pytest.raises(TmaxError, match="holds no task set"):
        TaskSet.open(tmp_path / "absent")
    with pytest.raises(TmaxError, match="no task"):
        tasks.get(f"../{tmp_path.name}/sample")
