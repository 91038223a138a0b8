import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from task_samples import INSTRUCTION, harbor, native, snapshot, write_folder, write_zip
from tmax15k_env.analysis import workers
from tmax15k_env.cli import main
from tmax15k_env.curation import selection
from tmax15k_env.curation.curate import curate
from tmax15k_env.curation.selection import Selection, read_ids
from tmax15k_env.tasks.store import TaskSet

SCRIPT = Path(__file__).parents[2] / "packages/tmax15k_env/scripts/build_from_tmax.py"
SERVICE = "import requests\ndef test_up():\n    assert requests.get('http://127.0.0.1:1').ok\n"


@pytest.fixture
def source(tmp_path):
    tasks = {f"debug{n}": harbor() for n in range(8)}
    tasks |= {f"data{n}": harbor("data_science", "C++") for n in range(4)}
    tasks["service"] = harbor("security", verifier=SERVICE)
    tasks["online"] = harbor("security", instruction=f"{INSTRUCTION}Install `leftpad` first.")
    return write_folder(tmp_path / "source", **tasks)


@pytest.fixture
def run(source, tmp_path, capsys):
    """Curates into tmp_path/out, and gives the exit code, the stored ids and what was printed."""

    def run(*options, source=source):
        code = main(["curate", str(source), "--out", str(tmp_path / "out"), *map(str, options)])
        return code, TaskSet(tmp_path / "out").ids(), capsys.readouterr()

    return run


def test_a_sample_is_even_over_domains_seeded_and_grows_with_n(source, tmp_path):
    def sample(n, seed):
        return curate(source, tmp_path / "out", Selection(n=n, seed=seed)).ids

    assert Counter(task_id[:4] for task_id in sample(8, 1)) == {"debu": 3, "data": 3, "serv": 1, "onli": 1}
    assert sample(6, 1) == sample(6, 1) != sample(6, 2)
    assert set(sample(6, 1)) < set(sample(9, 1))


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        (["--domain", "Security"], ["online", "service"]),
        (["--domain", "data science,security", "--language", "python"], ["online", "service"]),
        (["--language", "c++"], ["data0", "data1", "data2", "data3"]),
        (["--verifier-kind", "multi-protocol"], ["service"]),
        (["--network"], ["online"]),
        (["--no-network", "--domain", "security", "--n", "5"], ["service"]),
    ],
)
def test_filters(run, options, ids):
    assert run(*options)[:2] == (0, ids)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--domain", "security,secruity"], "no task has the domain 'secruity'; there are: data_science"),
        (["--domain", "security", "--language", "C++"], "no task passes all the filters"),
        (["--ids", "absent.txt"], "absent.txt"),
    ],
)
def test_a_bad_selection_writes_nothing(run, tmp_path, options, cause):
    code, _, printed = run(*options)
    assert code == 2 and cause in printed.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "text",
    [
        "a\nb\n",
        "\ufeffa\r\n\r\nb",
        'Task ID\r\n"a";\r\n"b";\r\n',
        "# mine\na, b # and no more\na",
        '["a", "b"]',
        'My picks\n\nnote;task_id\n"good; hard";a\n;\neasy;b\n',
        "a/\tb/\r",
    ],
)
def test_an_ids_file_as_people_save_it(tmp_path, text):
    (tmp_path / "ids").write_bytes(text.encode())
    assert read_ids(tmp_path / "ids") == ("a", "b")


def test_ids_are_taken_in_any_case_and_an_unknown_one_stops_the_run(run, tmp_path):
    (tmp_path / "ids").write_text("data1\nnope\n")
    code, ids, printed = run("--ids", tmp_path / "ids")
    assert (code, ids) == (2, []) and "no task 'nope'" in printed.err
    (tmp_path / "ids").write_text("data1\nSERVICE\n")
    assert run("--ids", tmp_path / "ids")[:2] == (0, ["data1", "service"])


def test_curated_selects_the_shipped_ids_with_their_solutions(run, tmp_path, monkeypatch):
    monkeypatch.setattr(
        selection, "CURATED", write_folder(tmp_path, shipped={"data2.sh": "solve\n"}) / "shipped"
    )
    assert run("--curated")[:2] == (0, ["data2"])
    assert TaskSet(tmp_path / "out").get("data2").solutions == [["solve\n"]]


def test_one_bad_task_is_reported_and_the_rest_go_on(run, source, tmp_path):
    (source / "data0/task.toml").write_text("= broken")
    code, ids, printed = run("--json")
    report = json.loads(printed.out)
    assert code == 1 and report["added"] == ids and len(ids) == 13
    assert report["refused"][0]["task"] == "data0" and "not valid TOML" in report["refused"][0]["reason"]
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ids


def test_a_source_with_nothing_usable_leaves_the_old_set_whole(run, tmp_path):
    run()
    before = snapshot(tmp_path / "out")
    for bad in (tmp_path / "absent", write_zip(tmp_path / "t.zip", a=native("")), tmp_path / "out/data0"):
        code, _, printed = run("--clean", source=bad)
        assert code == 2 and printed.err.count("\n") == 1
        assert snapshot(tmp_path / "out") == before


def test_clean_removes_our_unselected_tasks_and_keeps_edits_and_other_files(run, tmp_path):
    run()
    out = write_folder(tmp_path / "out", mine={"meta.json": "{}"}, data0={"notes.txt": "keep"})
    meta = out / "service/meta.json"
    meta.write_text(meta.read_text().replace("600.0", "7"))
    assert run("--clean", "--domain", "security")[:2] == (0, ["online", "service"])
    assert snapshot(out / "data0") == {"notes.txt": b"keep"} and (out / "mine/meta.json").exists()
    assert not (out / "data1").exists()
    assert TaskSet(out).get("service").meta.verifier_timeout == 7


def test_a_killed_run_resumes(source, tmp_path):
    out = tmp_path / "out"
    curate(source, out, Selection(domains=("security",)))
    write_folder(out, **{".staging-0123456789abcdef": {"instruction.md": "half"}})
    result = curate(source, out)
    assert (len(result.added), result.unchanged) == (12, ["online", "service"])
    curate(source, tmp_path / "at-once")
    assert snapshot(out) == snapshot(tmp_path / "at-once")


def test_workers_write_what_one_process_does(source, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "MIN_TASKS_FOR_WORKERS", 0)
    monkeypatch.setattr(workers, "BATCH_TASKS", 2)
    assert curate(source, tmp_path / "many", jobs=2) == curate(source, tmp_path / "one")
    assert snapshot(tmp_path / "many") == snapshot(tmp_path / "one")


def test_the_script_takes_a_zip_and_stores_none_of_its_answers(tmp_path):
    archive = write_zip(tmp_path / "tasks.zip", a=native(), b=native())
    command = [sys.executable, SCRIPT, "--zip", archive, "--n", "1", "--out", tmp_path / "out", "--clean"]
    subprocess.run(command, check=True)
    (task,) = TaskSet.open(tmp_path / "out")
    assert task.meta.truth_paths == ("/tmp/expected_sum.txt",)
    assert not any(b"SECRET" in data for data in snapshot(tmp_path / "out").values())


def test_solved_draws_only_from_tasks_with_a_passing_run_and_keeps_their_failures(run, tmp_path):
    def recorded(*successes):
        results = [
            {
                "success": success,
                "messages": [{"role": "assistant", "content": f"<command>{success}</command>"}],
            }
            for success in successes
        ]
        return native() | {"solutions/model_summary.json": json.dumps({"results": results})}

    source = write_zip(
        tmp_path / "runs.zip", passed=recorded(True, False), failed=recorded(False), bare=native()
    )
    assert run("--solved", "--n", 3, source=source)[1] == ["passed"]
    task = TaskSet(tmp_path / "out").get("passed")
    assert (task.solutions, task.failed_runs) == ([["True"]], [["False"]])
    code, _, printed = run("--solved")
    assert code == 2 and "--solved needs a source with solutions" in printed.err
