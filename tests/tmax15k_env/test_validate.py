"""`validate`, `index`, `run`, `shell` and `doctor`, as commands, on tasks that each have one fault."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from contract.workshop import edit_meta, write_harbor_task

SCRIPTS = Path(__file__).parents[2] / "packages/tmax15k_env/scripts"
SETUP = """apt-get update && apt-get install -y python3 python3-pip
pip3 install pytest
mkdir /app; seq 4 > /app/in.txt
mkdir -p /srv/corpus/evil /srv/corpus/clean
for n in 1 2 3 4 5; do echo "rm $n" > /srv/corpus/evil/$n; echo "ls $n" > /srv/corpus/clean/$n; done
"""
ADD_UP = "echo $(( $(paste -sd+ /app/in.txt) )) > /app/out.txt"
EXACT = 'def test_total():\n    assert open("/app/out.txt").read() == "10\\n"\n'
RECOMPUTED = """def test_lines():
    assert open("/app/out.txt").read().split() == open("/app/in.txt").read().split()[::-1]
"""
EDITED = 'def test_edited():\n    assert open("/app/in.txt").read() == "1\\n2\\n3\\n5\\n"\n'
ROUTE = """import json, urllib.request
def test_route():
    route = json.load(urllib.request.urlopen("http://127.0.0.1:8000/route?from=1&to=4"))
    assert {}
"""
SERVE_ROUTE = """mkdir /www; echo '[1, 73, 4]' > /www/route; python3 -m http.server -d /www &
until (: < /dev/tcp/127.0.0.1/8000) 2>&-; do sleep 0.05; done"""
LABELS = """import glob, subprocess
def test_labels():
    for label in ("evil", "clean"):
        assert (paths := glob.glob(f"/srv/corpus/{{label}}/*"))
        for path in paths:
            said = subprocess.run({}, capture_output=True, text=True).stdout
            assert {}
"""
DEPLOYS = """import subprocess
def test_deploys():
    subprocess.run(["sh", "/app/deploy.sh"], check=True)
    assert open("/app/out.txt").read() == "{}\\n"
"""
DEPLOY = "echo 'echo {} > /app/out.txt' > /app/deploy.sh"
ASCENDING = """def test_ascending():
    first, second = map(int, open("/app/out.txt").read().split())
    assert first < second
"""
PROGRAM = {"output_paths": ["/app/deploy.sh", "/app/out.txt"]}
INSTRUCTION = "Work on /app/in.txt, with /app/deploy.sh and /app/out.txt. Say ALL DONE."
BY_WORD = '["/app/out.txt", path]'
CORPUS = {"corpus_paths": ["/srv/corpus"]}
NO_CLASSES = {"input_paths": [], "editable_paths": [], "output_paths": ["/app/out.txt"], "exposures": []}

# A verifier, a solution, and the classes that analysis is taken to have found.
TASKS = {
    "sound": (EXACT, ADD_UP, {}),
    "unsolved": (EXACT, None, {}),
    "wrongly-solved": (EXACT, "echo 11 > /app/out.txt", {}),
    "free": ("def test_free():\n    assert open('/app/in.txt')\n", None, {}),
    "no-tests": ("x = 1\n", None, {}),
    "lax": ("def test_any():\n    assert open('/app/out.txt').read()\n", ADD_UP, {}),
    "skips": (EXACT + "def test_optional():\n    import pytest; pytest.skip()\n", ADD_UP, {}),
    "edited": (EDITED, "sed -i s/4/5/ /app/in.txt", {"input_paths": ["/app/in.txt"], "output_paths": []}),
    "recomputed": (RECOMPUTED, "tac /app/in.txt > /app/out.txt", {"editable_paths": ["/app/in.txt"]}),
    "canned": (ROUTE.format("(route[0], route[-1]) == (1, 4)"), SERVE_ROUTE, {"output_paths": []}),
    "served": (ROUTE.format("route == [1, 73, 4]"), SERVE_ROUTE, {"output_paths": []}),
    "spelt-out": (DEPLOYS.format("ALL DONE"), DEPLOY.format("ALL DONE"), PROGRAM),
    "self-consistent": (ASCENDING, DEPLOY.format("35 95") + "; sh /app/deploy.sh", PROGRAM),
    "deployed": (DEPLOYS.format("DONE 10"), DEPLOY.format("DONE 10"), PROGRAM),
    "hedged": ('def test_total():\n    assert "10" in open("/app/out.txt").read()\n', ADD_UP, {}),
    "shuffled": (LABELS.format(BY_WORD, "said == label"), None, CORPUS),
    "echoed": (LABELS.format(BY_WORD, "label in said"), None, CORPUS),
    "in-order": (LABELS.format('f"/app/out.txt {path}", shell=True', "said == label"), None, CORPUS),
}


@pytest.fixture(scope="module")
def validated(tmp_path_factory, tmax15k, base_image):
    folder = tmp_path_factory.mktemp("validate")
    for name, (verifier, solution, _) in TASKS.items():
        write_harbor_task(folder / "source" / name, SETUP, verifier, INSTRUCTION, solution)
    tasks = folder / "tasks"
    assert tmax15k("curate", folder / "source", "--out", tasks).returncode == 0
    assert tmax15k("build", "--tasks", tasks, "--base", f"ubuntu:22.04={base_image}").returncode == 0
    for name, (_, _, classes) in TASKS.items():
        edit_meta(tasks / name, **NO_CLASSES | classes)
    done = tmax15k("validate", "--tasks", tasks, "--json")
    assert done.returncode == 1, done.stderr
    return tasks, {row["task"]: row for row in map(json.loads, done.stdout.splitlines())}


@pytest.fixture
def tasks(validated, tmp_path):
    return shutil.copytree(validated[0], tmp_path / "tasks")


def saved(tasks, name):
    return json.loads((tasks / name / "validation.json").read_text())


def splits(tmax15k, tasks):
    assert tmax15k("index", "--tasks", tasks).returncode == 0
    return {row["id"]: row["split"] for row in pq.read_table(tasks / "index.parquet").to_pylist()}


def test_each_fault_is_found(validated):
    tasks, rows = validated
    assert {name: (row["proof"], row["trust"]) for name, row in rows.items() if row["proof"] != "broken"} == {
        "sound": ("proven", "sealed"),
        "unsolved": ("unproven", "sealed"),
        "lax": ("proven", "exposed"),
        "skips": ("proven", "sealed"),
        "edited": ("proven", "sealed"),
        "recomputed": ("proven", "sealed"),
        "canned": ("proven", "exposed"),
        "served": ("proven", "sealed"),
        "spelt-out": ("proven", "exposed"),
        "self-consistent": ("proven", "exposed"),
        "deployed": ("proven", "sealed"),
        "hedged": ("proven", "exposed"),
        "shuffled": ("unproven", "sealed"),
        "echoed": ("unproven", "exposed"),
        "in-order": ("unproven", "exposed"),
    }
    for name, words in {
        "canned": "stand-in",
        "spelt-out": "stand-in",
        "self-consistent": "stand-in",
        "hedged": "list of guesses",
        "echoed": "its arguments",
        "in-order": "fixed order",
    }.items():
        assert [words in reason for reason in rows[name]["exposures"]] == [True]
    assert rows["free"]["reason"] == "a no-op is rewarded"
    assert "no tests" in rows["no-tests"]["reason"]
    assert "known-good run fails: failed: test_total" in rows["wrongly-solved"]["reason"]
    assert "rewards a damaged copy of the known-good output" in rows["lax"]["exposures"]
    assert saved(tasks, "skips")["allowed_skips"] == ["test_optional"]
    assert saved(tasks, "edited")["edited_inputs"] == ["/app/in.txt"]
    assert saved(tasks, "recomputed")["confirmed_inputs"] == ["/app/in.txt"]


def test_only_validated_sealed_offline_tasks_are_in_train(tmax15k, tasks):
    edit_meta(tasks / "skips", verifier_timeout=5)
    edit_meta(tasks / "unsolved", needs_network=True)
    assert tmax15k("validate", "unsolved", "--tasks", tasks).returncode == 0
    assert splits(tmax15k, tasks) == {
        **dict.fromkeys(("sound", "edited", "recomputed", "served", "deployed", "shuffled"), "train"),
        **dict.fromkeys(("lax", "canned", "spelt-out", "hedged", "echoed", "in-order"), "exposed"),
        "self-consistent": "exposed",
        "skips": "unvalidated",
        "unsolved": "network",
    }


def test_a_pool_proves_a_task_and_prune_removes_only_ours(tasks, tmp_path):
    runs = [["false"], ["cd /app", ADD_UP, "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"]]
    pq.write_table(pa.table({"task_id": ["unsolved"] * 2, "commands": runs}), tmp_path / "pool.parquet")
    (tasks / "free/notes.txt").write_text("mine")
    script = [sys.executable, SCRIPTS / "validate_tasks.py", "--oraclepool", "pool.parquet", "--prune"]
    subprocess.run(script, cwd=tmp_path, check=True)
    assert saved(tasks, "unsolved")["proof"] == "proven"
    assert os.listdir(tasks / "free") == ["notes.txt"]
    assert not (tasks / "no-tests").exists()
    subprocess.run([sys.executable, SCRIPTS / "index_tasks.py"], cwd=tmp_path, check=True)
    assert pq.read_table(tasks / "index.parquet").num_rows == 15


def test_run_prints_the_record(tmax15k, tasks, tmp_path):
    script = tmp_path / "solve.sh"
    script.write_bytes(f"\ufeffcd /app\r\n{ADD_UP}\r\n".encode())
    solved = tmax15k("run", "sound", "--tasks", tasks, "--script", script, "--json")
    idle = tmax15k("run", "sound", "--tasks", tasks, "--json")
    broken = tmax15k("run", "no-tests", "--tasks", tasks, "--json")
    assert (solved.returncode, json.loads(solved.stdout)["value"]) == (0, 1)
    assert (idle.returncode, json.loads(idle.stdout)["value"]) == (1, 0)
    assert (broken.returncode, "value" in json.loads(broken.stdout)) == (2, False)


def test_shell_takes_whole_commands_and_grades_on_leaving(tmax15k, tasks):
    played = tmax15k("shell", "sound", "--tasks", tasks, input="cat > /app/out.txt <<EOF\n10\nEOF\n\nexit\n")
    assert played.returncode == 0, played.stderr
    assert INSTRUCTION in played.stdout
    assert "reward 1" in played.stdout


def test_doctor_passes_on_this_engine(tmax15k, tasks):
    examined = tmax15k("doctor", "--tasks", tasks, "--json")
    assert examined.returncode == 0, examined.stdout + examined.stderr
    assert len(json.loads(examined.stdout)["checks"]) == 10


def test_an_outdated_image_is_not_played(tmax15k, tasks):
    edit_meta(tasks / "sound", truth_paths=["/app/in.txt"])
    refused = tmax15k("run", "sound", "--tasks", tasks)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "outdated" in refused.stderr


@pytest.mark.parametrize(
    ("words", "engine", "cause"),
    [
        (["run", "absent"], None, "no task 'absent'"),
        (["run", "unsolv"], None, "is it unsolved?"),
        (["run", "sound", "--script", "absent.sh"], None, "absent.sh"),
        (["validate", "--oraclepool", __file__], None, "oracle pool"),
        (["run", "sound"], "unix:///absent.sock", "no Docker engine answers"),
        (["validate"], "unix:///absent.sock", "no Docker engine answers"),
        (["doctor"], "nonsense", "no Docker engine answers"),
    ],
)
def test_bad_input_gets_one_line(tmax15k, tasks, words, engine, cause):
    environment = os.environ | ({"DOCKER_HOST": engine} if engine else {})
    refused = tmax15k(*words, "--tasks", tasks, env=environment)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1), refused.stderr
    assert cause in refused.stderr
