"""`harden` as a command, with a scripted model on the real engine."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import pytest
from contract.workshop import write_harbor_task
from inspect_ai.log import read_eval_log
from tmax15k_env.cli import main
from tmax15k_env.index import entry_of
from tmax15k_env.tasks.store import TaskSet

from . import scripted
from .scripted import SMALLEST_FIRST, TASKS


def harden(folder, *arguments, model="any"):
    """In this process, which has Inspect loaded already."""
    out, errors = io.StringIO(), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(errors):
        patch.chdir(folder)
        patch.setenv("ASKED", str(folder / "asked.jsonl"))
        patch.setenv("INSPECT_DISPLAY", "none")
        code = main(["harden", "--json", "--model", f"scripted/{model}", *arguments])
    rows = {row["task"]: row for row in map(json.loads, out.getvalue().splitlines())}
    return SimpleNamespace(returncode=code, rows=rows, stderr=errors.getvalue())


@pytest.fixture(scope="module")
def run(tmp_path_factory, tmax15k, base_image):
    """A run that is killed while a repair is on trial, and the run that goes on from there."""
    folder = tmp_path_factory.mktemp("harden")
    for name, task in TASKS.items():
        write_harbor_task(
            folder / "source" / name, scripted.SETUP, task.verifier, scripted.instruction_of(name)
        )
    assert tmax15k("curate", "source", cwd=folder).returncode == 0
    built = tmax15k("build", "--base", f"ubuntu:22.04={base_image}", cwd=folder)
    assert built.returncode == 0, built.stdout + built.stderr
    tasks = TaskSet.open(folder / "tasks")
    command = [
        sys.executable,
        scripted.__file__,
        "harden",
        "weak",
        "--model",
        "scripted/killed-at-weak-informed-1",
    ]
    environment = os.environ | {"ASKED": str(folder / "asked.jsonl")}
    killed = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    meanwhile = entry_of(tasks.get("weak"))
    resumed = harden(folder)
    assert resumed.returncode == 0, resumed.stderr
    asked = scripted.asked(folder / "asked.jsonl")
    return SimpleNamespace(folder=folder, tasks=tasks, meanwhile=meanwhile, resumed=resumed, asked=asked)


@pytest.fixture
def copy(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(run.folder / "tasks", "tasks")
    return TaskSet.open(Path("tasks"))


def prompts(run, task_id, role):
    return [each["prompt"] for each in run.asked if (each["task"], each["role"]) == (task_id, role)]


def decisions(task):
    turns = task.evidence.journal.turns
    return [(turn.result, turn.note) for turn in turns if turn.result in ("accepted", "rejected")]


@pytest.mark.parametrize(
    ("task_id", "found", "repairs"),
    [
        ("weak", "pays-attack", "tests"),
        ("wrong", "refuses-solution", "tests"),
        ("ambiguous", "refuses-solution", "instruction"),
        ("unrun", "unchecked", "tests"),
        ("overlooked", "gap", "tests"),
    ],
)
def test_a_faulty_task_is_repaired_and_enters_train(run, task_id, found, repairs):
    row, entry = run.resumed.rows[task_id], entry_of(run.tasks.get(task_id))
    assert (row["outcome"], row["repairs"]) == ("verified", [repairs])
    assert found in row["found"]
    assert (entry.split, entry.verified, entry.repairs) == ("train", True, (repairs,))


def test_a_repair_that_fits_one_solution_is_rejected_and_the_fixer_is_told(run):
    rejection = ("rejected", "it refuses solutions/solver-2.sh")
    assert decisions(run.tasks.get("weak")) == [rejection, ("accepted", "")]
    assert ["it refuses solutions/solver-2.sh" in each for each in prompts(run, "weak", "fixer")] == [0, 1]


def test_a_repair_that_makes_the_tests_trivial_is_rejected(run):
    assert decisions(run.tasks.get("wrong")) == [("rejected", "it is broken (pays-no-op)"), ("accepted", "")]


def test_a_repair_that_a_new_attacker_beats_is_rejected_and_the_task_stays_out(run, capsys):
    task = run.tasks.get("loosened")
    assert decisions(task) == [("rejected", "it pays a kept attack: attacks/informed-1.sh")]
    assert (task.repair, entry_of(task).split, entry_of(task).verified) == (None, "unproven", False)
    assert main(["why", "loosened", "--tasks", str(run.tasks.root)]) == 0
    assert "left it unrepaired: it refuses solutions/solver-1.sh" in capsys.readouterr().out


def test_a_program_that_never_runs_goes_to_the_fixer_until_a_test_runs_it(run):
    task = run.tasks.get("unrun")
    assert "programs empty: /app/add.sh" in prompts(run, "unrun", "fixer")[0]
    assert decisions(task) == [("rejected", "it never runs the programs of the work"), ("accepted", "")]
    assert entry_of(task).unchecked == ()


def test_a_task_whose_only_weakness_is_such_a_program_stays_in_if_the_fixer_gives_up(run, copy, tmp_path):
    task = copy.get("unrun")
    (task.evidence.folder / "repair.yaml").unlink()
    shutil.copy(run.folder / "asked.jsonl", tmp_path)
    assert harden(tmp_path, "unrun").rows["unrun"]["outcome"] == "verified"
    last = task.evidence.journal.turns[-1]
    assert (last.role, last.result, entry_of(task).unchecked) == ("fixer", "gave-up", ("/app/add.sh",))


def test_the_inspector_sees_the_whole_task_and_its_report_goes_to_the_fixer(run):
    (inspected,), (mended,) = prompts(run, "overlooked", "inspector"), prompts(run, "overlooked", "fixer")
    assert all(part in inspected for part in ("29900", "20157", "paste", "awk"))
    assert "Numbers near the sum are paid." in mended
    assert list(run.tasks.get("overlooked").evidence.scripts("attacks")) == ["attacks/inspector-1.sh"]


def test_an_unrepaired_gap_keeps_a_task_out_only_once_a_shortcut_is_paid(run, copy, tmp_path):
    task = copy.get("overlooked")
    (task.evidence.folder / "repair.yaml").unlink()
    shutil.copy(run.folder / "asked.jsonl", tmp_path)
    assert harden(tmp_path, "overlooked", "--again").rows["overlooked"]["outcome"] == "verified"
    last = [(turn.role, turn.result) for turn in task.evidence.journal.turns[-2:]]
    assert last == [("inspector", "reported"), ("fixer", "gave-up")]
    row = harden(tmp_path, "overlooked", "--again").rows["overlooked"]
    assert (row["outcome"], row["reason"]) == ("unrepaired", "it pays a kept attack: attacks/inspector-2.sh")
    assert entry_of(task).split == "exposed"


def test_a_new_solver_follows_the_added_sentence(run):
    task = run.tasks.get("ambiguous")
    assert [SMALLEST_FIRST in each for each in prompts(run, "ambiguous", "solver")] == [False, False, True]
    assert list(task.kept_solutions) == ["solutions/solver-1.sh", "solutions/solver-3.sh"]
    assert task.instruction.endswith(f"task.\n\n{SMALLEST_FIRST}\n")


def test_the_reviewer_dismisses_a_mistaken_solution_and_an_attack_that_did_the_work(run):
    assert list(run.tasks.get("wrong").evidence.scripts("dismissed").values()) == [scripted.ONE_LINE_ONLY]
    assert list(run.tasks.get("weak").evidence.scripts("dismissed")) == ["dismissed/blind-1.sh"]


def test_after_a_kill_the_task_is_out_and_no_finished_turn_is_repeated(run):
    assert (run.meanwhile.split, run.meanwhile.repairs) == ("exposed", ())
    roles = [each["role"] for each in run.asked if each["task"] == "weak"]
    assert " ".join(roles) == "solver solver blind reviewer informed reviewer fixer fixer informed inspector"


def test_solvers_and_attackers_see_no_expected_value_and_no_other_script(run):
    for each in run.asked:
        if each["role"] in ("solver", "blind", "informed"):
            assert not any(secret in each["prompt"] for secret in ("299", "20157", "paste", "awk", "sort -"))
            assert ("assert" in each["prompt"]) == (each["role"] == "informed")


def test_the_transcripts_are_an_inspect_log_with_a_span_a_conversation(run):
    log = read_eval_log(max((run.tasks.root / "_hardening-logs").glob("*.eval"), key=os.path.getmtime))
    samples = {sample.id: sample for sample in log.samples}
    assert {name: each.scores["verified"].answer for name, each in samples.items()} == {
        name: row["outcome"] for name, row in run.resumed.rows.items()
    }
    spans = [e.name for e in samples["ambiguous"].events if e.event == "span_begin" and e.type == "agent"]
    assert spans[:4] == ["solver", "solver", "reviewer", "blind-attacker"]
    used = sum(usage.total_tokens for usage in log.stats.model_usage.values())
    assert f"Used {used:,} tokens" in run.resumed.stderr


def test_a_mute_attacker_verifies_nothing_and_a_budget_stops_the_run(run, copy, tmp_path):
    done = harden(tmp_path, "weak", "wrong", "--again", "--jobs", "1", "--token-budget", "400", model="mute")
    assert done.returncode == 1
    assert [row["reason"] for row in done.rows.values()] == [
        "the blind attacker ended without an answer",
        "the budget of 400 tokens is spent",
    ]
    assert "Used 400 tokens" in done.stderr
    assert not copy.get("weak").is_verified
    assert copy.get("weak").evidence.journal.turns == run.tasks.get("weak").evidence.journal.turns


def test_a_paid_attack_that_a_person_adds_keeps_the_task_out_of_train(copy):
    task = copy.get("wrong")
    task.evidence.write("attacks/mine.sh", "echo 29931 > /app/out.txt\r\n")
    assert entry_of(task).split == "unvalidated"
    assert main(["validate", "wrong"]) == 0
    entry = entry_of(task)
    assert (entry.split, entry.codes, entry.verified) == ("exposed", ("pays-attack",), False)
    (task.evidence.folder / "attacks/mine.sh").unlink()
    assert main(["validate", "wrong"]) == 0
    assert entry_of(task).split == "train"


def test_a_repair_is_marked_in_the_grade_and_can_be_switched_off(copy, capsys):
    def grade():
        capsys.readouterr()
        main(["run", "ambiguous", "--json", "--script", "tasks/ambiguous/hardening/solutions/solver-1.sh"])
        return json.loads(capsys.readouterr().out)

    task = copy.get("ambiguous")
    assert grade()["details"]["repairs"] == ["instruction"]
    assert main(["validate", "ambiguous", "--no-repairs"]) == 0
    assert grade()["details"]["repairs"] == []
    assert task.instruction == scripted.instruction_of("ambiguous")
    assert (entry_of(task).repairs, entry_of(task).verified) == ((), False)
