import json
import os
import stat
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from task_samples import (
    HEADER,
    INSTRUCTION,
    SETUP,
    VERIFIER,
    harbor,
    native,
    read_one,
    write_folder,
    write_zip,
)
from tmax15k_env.analysis.classify import analyse
from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.recipe import Run
from tmax15k_env.tasks.sources import bundle, open_source


def write_table(path, *changes):
    row = {"task_id": "a", "domain": "debugging", "language": "Python", "description": INSTRUCTION}
    row |= {"truth": "SECRET", "test_final_state": VERIFIER, "container_def": f"{HEADER}%post\n{SETUP}"}
    pq.write_table(pa.Table.from_pylist([row | change for change in changes or [{}]]), path)
    return path


def as_saved_on_windows(files):
    return {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()}


def test_every_form_of_a_task_reads_the_same(tmp_path):
    forms = [
        write_folder(tmp_path / "harbor", a=harbor()),
        tmp_path / "harbor/a",
        write_folder(tmp_path / "wrapped/datasets/tmax", a=harbor()).parent.parent,
        write_folder(tmp_path / "native", a=native()),
        write_folder(tmp_path / "windows", a=as_saved_on_windows(native())),
        write_folder(tmp_path / "windows-harbor", a=as_saved_on_windows(harbor())),
        write_zip(tmp_path / "tasks.zip", a=native()),
        write_zip(tmp_path / "wrapped.zip", "tmax/", a=harbor(), __MACOSX={"task.toml": ""}),
        write_table(tmp_path / "train.parquet"),
    ]
    first, *others = map(read_one, forms)
    assert first.recipe.steps[-1] == Run(script=SETUP)
    assert others == [first] * len(others)


def test_the_hardened_revision_gives_its_embedded_verifier_truth_and_baked_setup(tmp_path):
    verifier = VERIFIER.replace("/tmp/expected_sum.txt", "/tests/.sum")
    files = {
        "task.toml": '[verifier]\ntimeout_sec = 900\n[environment]\nworkdir = "/app"\n',
        "instruction.md": INSTRUCTION,
        "setup.sh": "echo 'print(1)' > /tmp/generate.py\npython3 /tmp/generate.py\n",
        "environment/Dockerfile": "FROM --platform=linux/amd64 someone/built:a\nUSER root\n",
        "tests/test.sh": f"set -e\ncat << 'END' > /tmp/test_final_state.py\n{verifier}END\n\npytest\n",
        "tests/.sum": "45\n",
    }
    task = read_one(write_folder(tmp_path, a=files))
    assert (task.verifier, task.verifier_files) == (verifier, {".sum": b"45\n"})
    assert (task.recipe.base, task.recipe.steps, task.recipe.workdir) == ("someone/built:a", (), "/app")
    meta = analyse(task).meta
    assert (meta.leftover_paths, meta.verifier_timeout, meta.exposures) == (("/tmp/generate.py",), 900, ())


def test_successful_recorded_runs_become_solutions(tmp_path):
    def called(command):
        return {
            "role": "assistant",
            "tool_calls": [{"function": {"arguments": json.dumps({"command": command})}}],
        }

    def said(text):
        return {"role": "assistant", "content": text}

    rejected = {"role": "user", "content": "Could not parse a single <command>...</command>"}
    submit = "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"
    tagged = [
        said("<command>cut off</command>"),
        rejected,
        said("<command>no</command> <command> yes </command>"),
    ]
    results = [
        {"success": False, "messages": [called("wrong")]},
        {"success": True, "messages": [called("ls"), called(f"make && {submit}"), called("never ran")]},
        {"success": True, "messages": [*tagged, said("<action>done</action>")]},
    ]
    runs = {"solutions/m_summary.json": json.dumps({"results": results}), "solutions/bad_summary.json": "{"}
    assert read_one(write_zip(tmp_path / "t.zip", a=native() | runs)).solutions == (("yes",), ("ls", "make "))


def test_a_harbor_solution_is_known_good_and_brings_its_files(tmp_path):
    alone = harbor() | {"solution/solve.sh": "echo 45\n"}
    write_folder(tmp_path, a=alone, b=alone | {"solution/helper.py": "x"})
    assert read_one(tmp_path, "a").solutions == (("echo 45\n",),)
    (run,) = read_one(tmp_path, "b").solutions
    assert "/solution/helper.py" in run[0] and run[-1] == "bash /solution/solve.sh"


@pytest.mark.parametrize(
    ("name", "mode", "cause"),
    [
        ("a/../../outside", 0o644, "escapes its task"),
        ("a/fixtures\\..\\..\\outside", 0o644, "escapes its task"),
        ("a/fixtures/key", stat.S_IFLNK | 0o777, "is a link"),
        ("./a/container.def", 0o644, "in the zip twice"),
    ],
)
def test_an_unsafe_zip_entry_refuses_its_task_alone(tmp_path, name, mode, cause):
    path = write_zip(tmp_path / "tasks.zip", a=native(), b=native())
    with zipfile.ZipFile(path, "a") as archive:
        entry = zipfile.ZipInfo(name)
        entry.external_attr = mode << 16
        archive.writestr(entry, "/etc/passwd")
    with pytest.raises(TmaxError, match=cause):
        read_one(path, "a")
    assert read_one(path, "b").verifier == VERIFIER


def test_entries_past_the_limits_are_refused_unread(tmp_path):
    bomb = native() | {"fixtures/zeros": bytes(bundle.MAX_FILE_BYTES + 1)}
    wordy = native() | {"test_final_state.py": "#" * (bundle.MAX_TEXT_BYTES + 1)}
    path = write_zip(tmp_path / "tasks.zip", bomb=bomb, wordy=wordy)
    with pytest.raises(TmaxError, match="fixtures/zeros is larger than the limit of 64 MiB"):
        read_one(path, "bomb")
    with pytest.raises(TmaxError, match="larger than the limit of 1 MiB"):
        read_one(path, "wordy")


def test_a_damaged_entry_refuses_its_task_alone(tmp_path):
    path = tmp_path / "tasks.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for task_id in "ab":
            for name, text in native().items():
                archive.writestr(f"{task_id}/{name}", text)
    path.write_bytes(path.read_bytes().replace(b"Bootstrap", b"Bootstrop", 1))
    with pytest.raises(TmaxError, match=r"container\.def cannot be read"):
        read_one(path, "a")
    assert read_one(path, "b").id == "b"


def test_links_and_pipes_in_a_folder_are_refused(tmp_path):
    write_folder(tmp_path, a=harbor(), b=harbor())
    (tmp_path / "a/environment/elsewhere").symlink_to(tmp_path / "b")
    os.mkfifo(tmp_path / "b/tests/pipe")
    with pytest.raises(TmaxError, match="environment/elsewhere is a link"):
        read_one(tmp_path, "a")
    with pytest.raises(TmaxError, match="tests/pipe is no regular file"):
        read_one(tmp_path, "b")


def test_the_parquet_drops_unused_fixtures_and_refuses_a_task_that_needs_one(tmp_path):
    definition = f"{HEADER}%files\n/cluster/fixtures/a.png /app/fixtures/a.png\n%post\n{SETUP}"
    needy = {"task_id": "b", "container_def": definition, "description": "Read /app/fixtures/a.png"}
    path = write_table(tmp_path / "t.parquet", {"container_def": definition}, needy, {"task_id": "../c"})
    task = read_one(path, "a")
    assert not task.files and task.recipe.steps[-2].shared_base
    with pytest.raises(TmaxError, match="holds no fixtures"):
        read_one(path, "b")
    with pytest.raises(TmaxError, match="no task id"):
        read_one(path, "../c")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("t.zip", "damaged zip"),
        ("t.parquet", "damaged Parquet"),
        ("t.txt", "is not a zip, a folder or a Parquet"),
    ],
)
def test_a_damaged_source_is_named(tmp_path, name, cause):
    (tmp_path / name).write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(TmaxError, match=cause):
        open_source(tmp_path / name)


@pytest.fixture
def datasets(hub, tmp_path):
    hub["org/zipped"] = {"tasks.zip": write_zip(tmp_path / "t.zip", a=native(), b=native()).read_bytes()}
    hub["org/table"] = {"data/train.parquet": write_table(tmp_path / "t.parquet").read_bytes()}


@pytest.mark.parametrize(
    ("address", "ids"), [("hf://org/zipped", ["a", "b"]), ("hf://datasets/org/table", ["a"])]
)
def test_a_hub_dataset_is_read_from_its_zip_or_else_its_parquet(tmp_path, tmax15k, datasets, address, ids):
    done = tmax15k("curate", address, "--out", tmp_path / "out", "--json")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["added"] == ids


def test_an_unknown_hub_dataset_is_one_clear_error(tmp_path, tmax15k, hub):
    done = tmax15k("curate", "hf://org/absent", "--out", tmp_path / "out")
    assert done.returncode == 2
    assert "cannot fetch hf://org/absent" in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "out").exists()
