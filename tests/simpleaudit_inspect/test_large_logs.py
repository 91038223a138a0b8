"""A log is rewritten with its index, its verdicts and its reductions on disk, and comes out the same."""

import io
import json
import math
import random
import tracemalloc
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inspect_ai.log import read_eval_log, read_eval_log_sample_summaries
from inspect_ai.scorer import SampleScore
from simpleaudit_inspect import InputError, rejudge, report
from simpleaudit_inspect.cli import actions
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.logs.archive import new_archive, open_archive
from simpleaudit_inspect.logs.reductions import copy_reductions
from simpleaudit_inspect.metrics import modal_severity
from simpleaudit_inspect.scorer import simpleaudit_coverage, simpleaudit_judge

from .scripted import graded, model, run_audit, scenarios, verdict


@pytest.mark.parametrize("replies", [["pass", "low", "critical", "kritisk", None, None], [None]])
def test_metrics_and_reductions_equal_inspects_own(replies):
    cases = [each | {"category": "ab"[n % 2]} for n, each in enumerate(scenarios(6))]
    source = run_audit(model("grader", verdict("pass")), task={"scenarios": cases}, epochs=3)
    rng = random.Random(3)

    def reply(_):
        return verdict(word) if (word := rng.choice(replies)) else "No idea."

    log = read_eval_log(new := rejudge(source.location, [model(name, reply) for name in "ab"]))
    scores = [
        {name: SampleScore(score=score, sample_id=sample.id) for name, score in sample.scores.items()}
        for sample in log.samples
    ]
    scorers = [simpleaudit_judge(**log.eval.scorers[0].options), simpleaudit_coverage()]
    results, reductions = private("eval_results")(18, scores, [modal_severity()], scorers, None)
    assert [each.model_dump_json() for each in log.results.scores] == [
        each.model_dump_json() for each in results.scores
    ]
    for each in (*log.reductions, *reductions):
        each.samples.sort(key=lambda score: score.sample_id)
    assert [each.model_dump_json() for each in log.reductions] == [e.model_dump_json() for e in reductions]
    assert len(read_eval_log_sample_summaries(new)) == 18


def test_a_large_log_is_outlined_and_not_loaded(cli, provider, monkeypatch):
    monkeypatch.setattr(actions, "REPORTED_SAMPLES", 1)
    monkeypatch.delattr(actions, "read_audits")
    provider.replies["good"] = verdict("low")
    log = graded("pass", "pass")
    code, out, _ = cli("rejudge", log.location, "--grader", "openai/good")
    assert (code, "2 of 2" in out, "2 low" in out) == (0, True, True)
    code, out, _ = cli("rejudge", log.location, "--grader", "openai/dead")
    assert (code, "0 of 2 (2 judge_failed)" in out) == (1, True)


def test_an_archive_is_written_and_read_in_flat_memory():
    def peak(members):
        tracemalloc.start()
        with new_archive(Path("a.eval")) as new:
            for number in range(members):
                new.writestr(f"samples/{number}.json", b"{}", zipfile.ZIP_STORED)
        with open_archive(Path("a.eval")) as archive:
            assert sum(archive.read(name) == b"{}" for name in archive.sample_names()) == members
        _, highest = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return highest

    assert peak(2_000) < peak(500) + 50_000


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("zip64_from", [0, zipfile.ZIP64_LIMIT])
def test_an_archive_reads_as_zipfile_reads_it(zip64_from, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", zip64_from)
    with zipfile.ZipFile("a.eval", "w") as new:
        new.comment = b"a comment"
        for method, name in zip((0, 8, 93, 8), ("a", "blåbær", "c", "a"), strict=True):
            new.writestr(name, name * 70_000 + str(method), method)
    with zipfile.ZipFile("a.eval") as theirs, open_archive(Path("a.eval")) as ours:
        assert {name: b"".join(ours.pieces(name)) for name in ours.names()} == {
            name: theirs.read(name) for name in theirs.namelist()
        }


def test_damage_to_the_list_of_members_is_named_or_leaves_a_result():
    whole = Path(graded("high").location).read_bytes()
    rng, refused = random.Random(0), 0
    for _ in range(200):
        damaged = bytearray(whole)
        damaged[rng.randrange(whole.index(b"PK\1\2"), len(whole))] = rng.choice((0, 1, 255))
        Path("damaged.eval").write_bytes(damaged)
        try:
            assert report("damaged.eval").models[0].summary.score.value == 25
        except InputError:
            refused += 1
    assert refused > 20


TEXT = st.text('"\\[]{}:,é ', max_size=6) | st.just("scorer")
ENTRY = st.fixed_dictionaries(
    {
        "reducer": TEXT,
        "samples": st.lists(st.dictionaries(TEXT, TEXT | st.just(math.nan), max_size=2), max_size=2),
        "scorer": st.just("ours") | TEXT,
    }
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(ENTRY, max_size=3), st.integers(1, 9), st.sampled_from([None, 2]))
def test_other_scorers_reductions_are_copied_whole(entries, size, indent):
    text, out = json.dumps(entries, indent=indent, ensure_ascii=False).encode(), io.BytesIO()
    copy_reductions((text[at : at + size] for at in range(0, len(text), size)), out, "ours".__eq__)
    kept = [each for each in entries if each["scorer"] != "ours"]
    assert json.dumps(json.loads(b"[" + out.getvalue() + b"0]")) == json.dumps([*kept, 0])
