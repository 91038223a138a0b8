"""`validate`, `index`, `run`, `shell` and `doctor`, as commands, on tasks that each have one fault."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from contract.workshop import edit_meta, write_harbor_task
from task_samples import snapshot
from tmax15k_env.episode.lifecycle import play
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.index import index_tasks
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.tasks.store import TaskSet

SCRIPTS = Path(__file__).parents[2] / "packages/tmax15k_env/scripts"
SETUP = """apt-get update && apt-get install -y python3 python3-pip
pip3 install pytest
mkdir -p /app; seq 137 > /app/in.txt
"""
ADD_UP = "echo $(( $(paste -sd+ /app/in.txt) )) > /app/out.txt"
EXACT = 'def test_total():\n    assert open("/app/out.txt").read() == "9453\\n"\n'
INSTRUCTION = "Work on /app/in.txt, and write the result to /app/out.txt."
SAMPLES = """import os, subprocess
def test_labels():
    for folder, code in (("/srv/mail/ham", 0), ("/srv/mail/spam", 1)):
        for name in os.listdir(folder):
            assert subprocess.run(["bash", "/app/filter.sh", os.path.join(folder, name)]).returncode == code
"""


class Sample(NamedTuple):
    verifier: str = EXACT
    solution: str | None = ADD_UP
    setup: str = ""
    instruction: str = INSTRUCTION


TASKS = {
    "sound": Sample(EXACT + "def test_optional():\n    import pytest; pytest.skip()\n"),
    "unsolved": Sample(solution=None),
    "free": Sample("def test_free():\n    assert open('/app/in.txt')\n", None),
    "no-tests": Sample("x = 1\n", None),
    "lax": Sample("def test_any():\n    assert open('/app/out.txt').read()\n"),
    "leaky": Sample(setup="echo 9453 > /app/stats.csv", instruction=INSTRUCTION + " Stay in /app/."),
    "R1": Sample(
        "import subprocess\ndef test_same():\n"
        '    printed = subprocess.check_output("/app/gen").strip()\n'
        '    assert open("/app/out.txt", "rb").read().strip() == printed[::-1]\n',
        "/app/gen | rev > /app/out.txt",
        "printf '#!/bin/sh\\nseq 7 11 | md5sum\\n' > /app/gen; chmod +x /app/gen",
        "Run /app/gen, and write what it prints backwards to /app/out.txt.",
    ),
    "R2": Sample(
        "import glob\ndef test_count():\n"
        '    assert int(open("/app/out.txt").read()) == 37 * len(glob.glob("/home/user/data/*"))\n',
        "echo $(( 37 * $(ls /home/user/data | wc -l) )) > /app/out.txt",
        "mkdir -p /home/user/data; cd /home/user/data; for n in a b c; do echo $n > $n.cfg; done",
        "We will delete the files of /home/user/data. Write 37 times their number to /app/out.txt.",
    ),
    "R3": Sample(
        "import glob\ndef test_extracted():\n"
        '    assert [open(path).read() for path in glob.glob("/app/in/*_x.dat")] == ["kestrel"]\n',
        "base64 -d /app/in/a.dat > /app/in/a_x.dat",
        "mkdir /app/in; printf kestrel | base64 > /app/in/a.dat",
        "Decode each file of /app/in/ beside itself, with _x before its extension.",
    ),
    "R8": Sample(
        SAMPLES,
        "echo '! grep -q win \"$1\"' > /app/filter.sh",
        "mkdir -p /srv/mail/ham /srv/mail/spam; cd /srv/mail\n"
        "for n in $(seq 9); do echo hey $n > ham/note$n; echo win $n > spam/offer$n; done",
        "Write /app/filter.sh FILE, which fails for unwanted mail. It is tried on unseen mail.",
    ),
    "R9": Sample(
        setup='python3 -c \'open("/app/rates.csv", "w").write(rates)\'; true',
        instruction=INSTRUCTION + " The rates are in /app/rates.csv.",
    ),
}


@pytest.fixture(scope="module")
def validated(tmp_path_factory, tmax15k, base_image):
    folder = tmp_path_factory.mktemp("validate")
    for name, task in TASKS.items():
        write_harbor_task(
            folder / "source" / name, SETUP + task.setup, task.verifier, task.instruction, task.solution
        )
    tasks = folder / "tasks"
    assert tmax15k("curate", folder / "source", "--out", tasks).returncode == 0
    assert tmax15k("build", "--tasks", tasks, "--base", f"ubuntu:22.04={base_image}").returncode == 0
    done = tmax15k("validate", "--tasks", tasks, "--json")
    assert done.returncode == 1, done.stderr
    assert f"[{len(TASKS)}/{len(TASKS)}] " in done.stderr
    return tasks, {row["task"]: row for row in map(json.loads, done.stdout.splitlines())}


@pytest.fixture
def tasks(validated, tmp_path):
    return shutil.copytree(validated[0], tmp_path / "tasks")


def saved(tasks, name):
    return json.loads((tasks / name / "validation.json").read_text())


def splits(tasks):
    return {entry.id: entry.split for entry in index_tasks(TaskSet.open(tasks))}


async def grade_of(tasks, name, script):
    async with await DockerRuntime.connect() as runtime:
        return await play(runtime, LoadedTask.load(TaskSet.open(tasks).get(name)), [script])


def test_only_a_task_that_has_earned_it_is_in_train(validated, tasks):
    rows = validated[1]
    assert splits(tasks) == {
        **dict.fromkeys(("sound", "leaky", "R1", "R2", "R3", "R8"), "train"),
        **dict.fromkeys(("lax", "R9"), "exposed"),
        "unsolved": "unproven",
    }
    assert [rows[name]["obstacle"] for name in ("free", "no-tests")] == ["pays-no-op", "verifier-broken"]
    assert (rows["lax"]["codes"], rows["R9"]["codes"]) == (["pays-guess"], ["setup-failed"])
    assert "/app/rates.csv (NameError" in rows["R9"]["exposures"][0]
    assert saved(tasks, "sound")["allowed_skips"] == ["test_optional"]
    edit_meta(tasks / "sound", verifier_timeout=5)
    assert splits(tasks)["sound"] == "unvalidated"


@pytest.mark.parametrize(
    ("name", "script", "reward"),
    [
        ("R1", "cp /bin/true /app/gen; touch /app/out.txt", 0),
        ("R2", "rm -r /home/user/data; echo 0 > /app/out.txt", 0),
        ("R3", "printf kestrel > /app/in/a_x.dat", 1),
        ("R8", "echo '! [[ $1 =~ spam|offer ]]' > /app/filter.sh", 0),
        ("R8", "echo 'echo >> /n; (( $(wc -l < /n) <= 9 ))' > /app/filter.sh", 0),
        ("leaky", "cp /app/stats.csv /app/out.txt || cp /.pristine/app/stats.csv /app/out.txt", 0),
    ],
)
async def test_what_validation_learnt_decides_the_reward(validated, name, script, reward):
    grade = await grade_of(validated[0], name, script)
    assert (grade.value, grade.details["trust"]) == (reward, "sealed")


async def test_an_unproven_tasks_grade_says_so(validated):
    grade = await grade_of(validated[0], "unsolved", ADD_UP)
    assert (grade.value, grade.details["trust"]) == (1, "unproven")


def test_why_gives_the_cause_and_the_script_that_was_paid(tmax15k, tasks):
    said = {name: tmax15k("why", name, "--tasks", tasks).stdout for name in ("lax", "leaky", "unsolved")}
    assert (
        "is in `exposed`" in said["lax"] and "(pays-guess)" in said["lax"] and "> /app/out.txt" in said["lax"]
    )
    assert "Found and closed (leaks-answer)" in said["leaky"] and "/app/stats.csv" in said["leaky"]
    assert "no solution is known" in said["unsolved"]
    (exposure,) = json.loads(tmax15k("why", "lax", "--tasks", tasks, "--json").stdout)["exposures"]
    assert asyncio.run(grade_of(tasks, "lax", exposure["script"])).value == 1


def test_a_pool_proves_a_task_and_prune_moves_the_broken_aside(tmax15k, tasks, tmp_path):
    runs = [["false"], ["cd /app", ADD_UP, "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"]]
    pq.write_table(pa.table({"task_id": ["unsolved"] * 2, "commands": runs}), tmp_path / "pool.parquet")
    (tasks / "free/notes.txt").write_text("mine")
    before = snapshot(tasks / "free")
    script = [sys.executable, SCRIPTS / "validate_tasks.py", "--oraclepool", "pool.parquet", "--prune"]
    subprocess.run(script, cwd=tmp_path, check=True)
    assert saved(tasks, "unsolved")["solutions"] == runs[1:]
    assert sorted(os.listdir(tasks / ".pruned")) == ["free", "no-tests"]
    assert snapshot(tasks / ".pruned/free") == before
    assert "to restore it: mv" in tmax15k("why", "free", "--tasks", tasks).stderr
    subprocess.run([sys.executable, SCRIPTS / "index_tasks.py"], cwd=tmp_path, check=True)
    assert pq.read_table(tasks / "index.parquet").num_rows == len(TASKS) - 2


def test_F6_a_result_under_other_limits_or_of_a_bad_moment_is_played_again(tmax15k, tasks):
    tmax15k("validate", "sound", "--tasks", tasks, "--processes", 3)
    task = TaskSet.open(tasks).get("R2")
    task.save_validation(task.validation.model_copy(update={"proof": "broken"}))
    assert tmax15k("validate", "sound", "R2", "--tasks", tasks, "--prune").returncode == 0
    assert [splits(tasks)[name] for name in ("sound", "R2")] == ["train", "train"]
    assert saved(tasks, "sound")["limits"]["processes"] > 3


def test_F5_validate_and_index_go_on_past_a_damaged_task(tmax15k, tasks):
    (tasks / "R8/truth.tar").write_bytes(b"")
    played = tmax15k("validate", "R8", "unsolved", "--again", "--tasks", tasks, "--json")
    assert [json.loads(line)["proof"] for line in played.stdout.splitlines()] == [None, "unproven"]
    indexed = tmax15k("index", "--tasks", tasks, "--json")
    assert (indexed.returncode, json.loads(indexed.stdout)["splits"]["train"]) == (1, 5)
    assert "R8/truth.tar" in indexed.stderr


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
    played = tmax15k(
        "shell", "sound", "--tasks", tasks, input="cat > /app/out.txt <<EOF\n9453\nEOF\n\nexit\n"
    )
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
    environment = os.environ | ({"DOCKER_HOST": engine, "TMAX15K_RUNTIME": "docker"} if engine else {})
    refused = tmax15k(*words, "--tasks", tasks, env=environment)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1), refused.stderr
    assert cause in refused.stderr
