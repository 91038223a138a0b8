"""Repairs, and evidence as files that people edit and share. No engine is needed."""

import json
from pathlib import Path

import pytest
from task_samples import INSTRUCTION, SETUP, VERIFIER, harbor, native, read_one, snapshot, write_folder
from tmax15k_env.analysis.python.verifier import test_names as names_of_tests
from tmax15k_env.cli import main
from tmax15k_env.curation import verified_set
from tmax15k_env.curation.selection import read_ids
from tmax15k_env.errors import TmaxError
from tmax15k_env.hardening.outline import outline
from tmax15k_env.tasks.evidence import JOURNAL, REPAIR, Journal, version_of
from tmax15k_env.tasks.repair import Repair, content_digest
from tmax15k_env.tasks.store import TaskSet

THREE_TESTS = """\
import pytest

@pytest.mark.parametrize("n", [1])
def test_first(n):
    assert False

class TestGroup:
    def test_inner(self):
        import absent

def test_last():
    return "old"
"""


def curated(out="tasks", *options, **changes):
    write_folder(Path("source"), sums=harbor(**changes))
    return main(["curate", "source", "--out", out, "--jobs", "1", *options])


@pytest.fixture
def task(tmp_path, monkeypatch):
    """Hardened, as far as its files go."""
    monkeypatch.chdir(tmp_path)
    assert curated() == 0
    task = TaskSet.open(Path("tasks")).get("sums")
    repair = Repair(
        made_for=task.content_digest, add_to_instruction="Be exact.", add_tests="def test_b():\n  pass\n"
    )
    task.evidence.write(REPAIR, repair)
    task.evidence.write("solutions/solver-1.sh", "echo honest\n")
    task.evidence.write("attacks/blind-1.sh", "echo cheat\n")
    task.evidence.write(
        JOURNAL, Journal(made_for=repair.made_for, outcome="verified", repair=version_of(repair))
    )
    return task


def test_tests_are_removed_and_replaced_in_place():
    added = "def test_new():\n    pass\n\ndef test_first():\n    return 'new'\n"
    repaired = Repair(made_for="", remove_tests=["TestGroup::test_inner"], add_tests=added).verifier(
        THREE_TESTS
    )
    exec(repaired, module := {})
    assert [name for name in module if name.startswith("test")] == ["test_first", "test_last", "test_new"]
    assert (module["test_first"](), module["TestGroup"].test_inner) == ("new", None)
    assert set(names_of_tests(repaired)) == {"test_first", "test_last", "test_new"}


def test_a_repair_changes_no_stored_file_and_needs_no_new_image(task):
    image, validation = task.image_fingerprint, task.validation_fingerprint
    paths = {"input_paths": ["/home/user/numbers.txt"], "unclassed_paths": ["/old"]}
    task.edit_meta(editable_paths=("/home/user/numbers.txt",), corpus_paths=("/old",))
    task.evidence.write(REPAIR, Repair(made_for=task.content_digest, paths=paths))
    meta = task.meta
    assert (meta.input_paths, meta.editable_paths, meta.corpus_paths) == (("/home/user/numbers.txt",), (), ())
    task.edit_meta(domain="other")
    assert json.loads((task.folder / "meta.json").read_text())["corpus_paths"] == ["/old"]
    assert (task.image_fingerprint, task.task.verifier) == (image, VERIFIER)
    assert task.validation_fingerprint != validation
    assert not task.is_verified


@pytest.mark.parametrize(
    "change",
    [{"instruction": INSTRUCTION + "More."}, {"verifier": VERIFIER + "x = 1"}, {"setup": SETUP + "true"}],
)
def test_a_repair_is_refused_on_other_content(task, change, capsys):
    assert main(["harden", "--export", "shared"]) == 0
    assert curated(**change) == 0
    with pytest.raises(TmaxError, match="made for other content"):
        _ = task.verifier
    assert curated("other", "--evidence", "shared", **change) == 2
    assert "made for other content" in capsys.readouterr().err


def test_runs_that_the_unrepaired_tests_refused_are_no_challenge(task):
    (task.folder / "solutions.json").write_text('{"failed": [["true"]]}')
    assert task.failed_runs == []
    task.switch_repair(on=False)
    assert task.failed_runs == [["true"]]


def test_the_content_is_the_same_in_both_formats_of_the_dataset(tmp_path):
    write_folder(tmp_path / "a", sums=harbor())
    header = "Bootstrap: docker\nFrom: ubuntu:22.04\n\n%post\n    export DEBIAN_FRONTEND=noninteractive\n    "
    write_folder(tmp_path / "b", sums=native(header + SETUP))
    assert content_digest(read_one(tmp_path / "a")) == content_digest(read_one(tmp_path / "b"))


def test_exported_evidence_holds_nothing_of_the_task_and_comes_back_whole(task):
    task.evidence.write("rejected/1/why.txt", "the expected value is 45")
    assert main(["harden", "--export", "shared"]) == 0
    names = ("attacks/blind-1.sh", "journal.yaml", "repair.yaml", "solutions/solver-1.sh")
    assert sorted(snapshot(Path("shared/sums"))) == list(names)
    assert curated("other", "--evidence", "shared") == 0
    other = TaskSet.open(Path("other")).get("sums")
    assert (other.kept_scripts, other.verifier) == (task.kept_scripts, task.verifier)
    assert other.is_verified


def test_newer_evidence_replaces_what_was_taken_but_never_a_persons_edits(task, capsys):
    assert curated("other", "--evidence", "tasks") == 0
    other = TaskSet.open(Path("other")).get("sums")
    task.evidence.write("solutions/solver-1.sh", "echo newer\n")
    assert curated("other", "--evidence", "tasks") == 0
    assert other.solutions == [["echo newer\n"]]
    other.evidence.write("solutions/solver-1.sh", "echo mine\n")
    task.evidence.write("attacks/blind-1.sh", "echo another cheat\n")
    assert curated("other", "--evidence", "tasks") == 0
    assert sorted(other.kept_scripts.values()) == ["echo another cheat\n", "echo cheat\n", "echo mine\n"]
    assert "sums keeps its own evidence" in capsys.readouterr().err


def test_a_task_whose_evidence_changes_counts_as_updated(task, capsys):
    def outcome():
        assert curated("other", "--evidence", "tasks") == 0
        return capsys.readouterr().out.split()[-1]

    assert [outcome(), outcome()] == ["added", "unchanged"]
    task.evidence.write("solutions/solver-1.sh", "echo newer\n")
    assert [outcome(), outcome()] == ["updated", "unchanged"]
    TaskSet.open(Path("other")).get("sums").evidence.write("solutions/solver-1.sh", "echo mine\n")
    task.evidence.write("attacks/blind-2.sh", "echo another cheat\n")
    assert [outcome(), outcome()] == ["updated", "unchanged"]


def test_files_saved_on_windows_read_the_same(task):
    before = task.kept_scripts, task.repair, task.is_verified
    for path in task.evidence.folder.rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    (task.evidence.folder / "attacks/blind-1.sh~").write_text("an editor's copy")
    assert (task.kept_scripts, task.repair, task.is_verified) == before


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("attacks/mine.txt", "", "name it NAME.sh"),
        ("Attacks/mine.sh", "", "would not be played"),
        ("repair.yml", "", "would not be played"),
        ("attacks/lost.sh", "\n", "is empty"),
        ("attacks/wide.sh", "e\0c\0h\0o\0", "save it as UTF-8"),
        (REPAIR, "format: 2\nmade_for: {}\nadd_tests: x = 1", "format: Input should be 1"),
        (REPAIR, "made_for: {}\nadd_tests: x = 1\nadd_tests: y = 1", "add_tests is there twice"),
        (REPAIR, "made_for: {}\nreason: nothing", "a repair needs"),
        (REPAIR, "made_for: {}\nremove_tests: [test_x]", "names test_x, but the tests are test_sum"),
        (REPAIR, "made_for: {}\nadd_tests: def (", "add_tests does not parse"),
        (REPAIR, "made_for: {}\nadd_tests: x = 1\ncloses: [pays-attack]", "closes.0: Input should be"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(task, name, text, cause):
    task.evidence.write(name, text.format(task.content_digest))
    with pytest.raises(TmaxError, match=cause):
        _ = task.kept_scripts, task.verifier


def test_a_link_in_shared_evidence_is_not_followed(task, tmp_path):
    (tmp_path / "private").write_text("not to be shared")
    (task.evidence.folder / "attacks/link.sh").symlink_to(tmp_path / "private")
    with pytest.raises(TmaxError, match="symbolic link"):
        _ = task.kept_scripts


def test_the_outline_shows_how_the_verifier_checks_and_no_expected_value():
    verifier = '''
"""The answer is heron."""
LIMIT = 4711  # kestrel
def test_winner_is_osprey():
    """Should be osprey."""
    done = subprocess.run(["python3", "/app/rank.py"], input="plover", timeout=5)
    assert done.returncode == 0, "wanted egret"
    got = json.load(open("/app/out.json"))
    assert got["winner"] == "falcon" and got["sorted"] is True and f"n={LIMIT} ibis" in done.stdout
    assert os.path.exists("/app/found/curlew.txt") and got["avocet"] == ",".join(["falcon", b"x"])
'''
    instruction = "Write /app/rank.py, and /app/out.json with the winner, sorted: falcon or hawk."
    shown = outline(verifier, instruction, [])
    hidden = "heron 4711 kestrel osprey plover egret falcon True ibis curlew avocet"
    assert [word for word in hidden.split() if word in shown] == []
    assert "subprocess.run(['python3', '/app/rank.py'], input=..., timeout=5)" in shown
    assert "done.returncode == 0" in shown and "got['winner'] == ..." in shown


def test_every_shipped_verified_task_has_been_through_the_steps():
    shipped = verified_set.verified_evidence()
    assert shipped and shipped.keys() <= set(read_ids(verified_set.FOLDER / "drawn.txt"))
    for evidence in shipped.values():
        journal, version = evidence.journal, version_of(evidence.repair)
        done = {(turn.role, turn.repair) for turn in journal.turns}
        assert journal.repair == version and len(dict(evidence.files())) >= 3
        written = {turn.script for turn in journal.turns if turn.role == "solver"}
        assert len(written & evidence.scripts("solutions").keys()) >= 2
        # A task that paid a no-op meets its first attackers once it has been repaired.
        first = version if "pays-no-op" in journal.found else ""
        assert {("blind-attacker", first), ("informed-attacker", first)} <= done
        assert ("informed-attacker", version) in done
        assert any(turn.role == "inspector" for turn in journal.turns)


def test_the_manual_gives_the_counts_that_curate_prints():
    page = (Path(__file__).parents[3] / "docs/reference/verified-set.md").read_text()
    assert verified_set.in_words(verified_set.funnel()) in " ".join(page.replace(">", " ").split())
