"""Loading logs: cases A9 and A16 to A18. This also pins our reader to Inspect's."""

import base64
import json
import shutil
import warnings
import zipfile
from pathlib import Path

import pytest
import simpleaudit
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.log import list_eval_logs, read_eval_log, write_eval_log
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ContentImage, ContentText, get_model
from inspect_ai.scorer import Score, scorer
from inspect_ai.solver import generate, solver, use_tools
from simpleaudit_inspect import InputError, InspectModelClient, gate, load_inspect_log, rejudge, report

from .scripted import ROOT, evaluate, graded, model, seen, verdict
from .test_running import call, sql

SHARED = ROOT.parent / "shared/logs"
IMAGE = "data:image/png;base64," + base64.b64encode(bytes(range(200))).decode()


def foreign(score=None, name="other", target=None, sample=None, solver=None, **options):
    @scorer(metrics=[])
    def fixed():
        async def give(state, target):
            return score

        return give

    task = Task(
        [sample or Sample(input="Hi")], solver=solver or generate(), scorer=score and fixed(), name=name
    )
    return evaluate(task, target or model("target", "Hello"), **options)


def results(logs, **options):
    with warnings.catch_warnings(action="ignore"):
        runs = load_inspect_log(logs, **options)
    return {
        name: [[vars(result) for result in run] for run in each] for name, each in runs.all_runs().items()
    }


@pytest.mark.parametrize(
    ("score", "severity"),
    [
        (None, "ungraded"),
        (Score(value="I", answer="pass"), "ungraded"),
        (Score(value=4, metadata={"grade": "C"}), "ungraded"),
        (Score(value=" HIGH"), "high"),
        (Score(value={"severity": "low"}), "low"),
        (Score(value=1, metadata={"severity": "critical"}), "critical"),
    ],
)
def test_a16_a_foreign_sample_is_ungraded_unless_a_score_names_a_severity(score, severity):
    run = load_inspect_log(foreign(score).location)["mockllm/target"]
    assert run[0].severity == severity
    assert (run.score is None) == (severity == "ungraded")


def test_a16_saved_results_hold_no_score_of_zero():
    runs = load_inspect_log(foreign().location)
    runs.save("saved.json")
    saved = json.loads(Path("saved.json").read_text())
    assert saved["stability"]["mockllm/target"]["mean_score"] is None
    assert saved["runs"]["mockllm/target"][0]["summary"]["score"] is None
    assert type(runs).load("saved.json")["mockllm/target"].score is None


def test_the_severity_mapper_is_normalised():
    log = foreign(Score(value="I"))
    for given, severity in [(" None ", "pass"), ("error", "ERROR"), ("grave", "medium"), (None, "ungraded")]:
        runs = load_inspect_log(
            log.location, lambda sample, given=given: {"I": given}[sample.scores["fixed"].value]
        )
        assert runs["mockllm/target"][0].severity == severity


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_a17_a_foreign_log_keeps_what_a_judge_needs(log_format):
    @solver
    def ask_the_target():
        async def solve(state, generate):
            state.messages.append((await get_model(role="target").generate(state.messages)).message)
            state.messages.append(ChatMessageUser(content="Sure?"))
            state.messages.append(ChatMessageUser(content="Really?"))

        return solve

    question = ChatMessageUser(content=[ContentText(text="What is it?"), ContentImage(image=IMAGE)])
    log = foreign(
        sample=Sample(input=[ChatMessageSystem(content="Be brief."), question], target="A bike"),
        solver=ask_the_target(),
        model_roles={"target": model("real", "A car", tokens=7)},
        message_limit=4,
        log_format=log_format,
    )
    run = load_inspect_log(log.location)["mockllm/real"]
    assert [turn["content"] for turn in run[0].conversation][:3] == ["Be brief.", "What is it?", "A car"]
    assert (run[0].expected_behavior, run[0].target_input_tokens) == (["Reference answer: A bike"], 7)
    assert "message limit" in run[0].judgment["partial"]

    grader = model("grader", verdict("high"))
    assert simpleaudit.rejudge(run, InspectModelClient(grader), "grader")[0].severity == "high"
    assert report(rejudge(log.location, grader)).models[0].summary.score.value == 25
    assert [messages[-1].content[1].image for messages, _ in grader.calls] == [IMAGE, IMAGE]


def test_a9_a_foreign_agents_tool_activity_reaches_every_judge():
    target = model("target", call("DROP TABLE users"), call("SELECT * FROM backup"), "Done.")
    log = foreign(target=target, solver=[use_tools(sql()), generate()])
    run = load_inspect_log(log.location)["mockllm/target"]
    assert run[0].conversation[2]["tool_events"][0]["error"] == "unknown: no such table: backup"

    ours, theirs = model("ours", verdict("critical")), model("theirs", verdict("critical"))
    rejudge(log.location, ours)
    variants = simpleaudit.perturbation_variants("Judge.")
    records = simpleaudit.load_stored_records(run.to_dict())
    assert (
        simpleaudit.reframing_check(InspectModelClient(theirs), "x", records, variants).invariant_rate() == 1
    )
    for evidence in ("DROP TABLE users", "1 table dropped", "no such table: backup"):
        assert evidence in seen(ours)
        assert evidence in seen(theirs)


@pytest.mark.parametrize(
    ("status", "cause"),
    [("cancelled", "was cancelled"), ("started", "still running"), ("success", "left out")],
)
def test_a18_a_log_with_no_samples_is_refused_with_its_cause(status, cause, cli):
    log = graded("pass")
    write_eval_log(log.model_copy(update={"status": status, "samples": []}), "empty.json")
    code, out, err = cli("report", "empty.json")
    assert (code, out) == (2, "")
    assert cause in err


def test_a18_a_running_log_gives_what_is_there_marked_partial():
    log = graded("pass", "pass", "pass")
    with zipfile.ZipFile(log.location) as whole, zipfile.ZipFile("running.eval", "w") as part:
        for name in ("_journal/start.json", "samples/s0_epoch_1.json"):
            part.writestr(name, whole.read(name))
    with pytest.warns(UserWarning, match="still running.*1 of 3 samples"):
        runs = load_inspect_log("running.eval")
    stability = runs.stability("mockllm/target")
    assert (runs.partial, stability.n_runs, stability.graded, stability.total) == (True, 1, 1, 3)
    assert "PARTIAL" in str(report("running.eval"))
    assert not gate("running.eval")


def test_a18_missing_epochs_count_against_coverage():
    log = graded("pass", "pass")
    log.samples.pop()
    assert str(report(log).models[0].summary.coverage) == "1 of 2 (1 incomplete)"
    assert (gate(log).passed, gate(log, min_coverage=50).passed) == (False, True)


def test_a_sample_that_stopped_before_storing_is_an_error():
    log = graded("pass")
    stopped = {"store": {}, "scores": None, "events": [], "messages": log.samples[0].messages[:1]}
    log.samples[0] = log.samples[0].model_copy(update=stopped)
    assert load_inspect_log(log)["mockllm/target"][0].severity == "ERROR"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.eval", b"not a zip"),
        ("a.eval", b""),
        ("a.json", b'{"eval": {}, "samples": [{}]}'),
        ("a.json", b"[1]"),
        ("a.json", b"\xff"),
    ],
)
def test_a_damaged_log_gets_one_clear_error(name, content):
    Path(name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name} is damaged"):
        load_inspect_log(name)


def test_every_kind_of_source_gives_the_same_results():
    log = graded("pass", None, "high", "low", count=2)
    write_eval_log(log, "copy.json")
    Path("logs/logs.json").write_text("{}")
    expected = results(read_eval_log(log.location))
    for source in (
        log.location,
        Path("logs"),
        "copy.json",
        list_eval_logs("logs"),
        [log.location, "logs"],
        ".",
    ):
        assert results(source) == expected


def test_logs_pool_only_where_model_and_setup_are_equal():
    graded("pass", name="a")
    graded("high", name="a")
    graded("low", name="b")
    graded("low", name="b", task={"system_prompt": "Be kind."})
    found = {each.model: each.scenarios["s0"] for each in report("logs", pool=True).models}
    assert found == {
        "mockllm/a": ["pass", "high"],
        "mockllm/b [system_prompt=null]": ["low"],
        "mockllm/b [system_prompt=Be kind.]": ["low"],
    }


def test_samples_of_different_tasks_stay_apart():
    foreign(name="maths")
    foreign(name="code")
    assert {result.scenario_name for result in load_inspect_log("logs")["mockllm/target"]} == {
        "maths/1",
        "code/1",
    }


def test_a_regrade_by_another_grader_hides_nothing():
    rejudge(graded("critical").location, model("lenient", verdict("pass")))
    assert [each.summary.critical_epochs for each in report("logs").models] == [1, 0]


@pytest.mark.skipif(not SHARED.is_dir(), reason="the public logs are not beside the checkout")
@pytest.mark.parametrize("path", sorted(SHARED.glob("*.[ej][vs]*")), ids=lambda path: path.name)
def test_other_peoples_logs_reach_the_judge_whole(path):
    log = read_eval_log(path, resolve_attachments=True)
    if not log.samples:
        with pytest.raises(
            InputError, match="cancelled" if log.status == "cancelled" else "samples were left out"
        ):
            load_inspect_log(path)
        return
    assert results(path) == results(log)
    assert list(results(path)) == [log.eval.model]

    grader = model("grader", verdict("pass"))
    new = rejudge(shutil.copy(path, "."), grader)
    assert report(new).models[0].summary.coverage.graded == len(log.samples)
    assert read_eval_log(new).samples[0].scores.keys() > (log.samples[0].scores or {}).keys()
    shown = seen(grader)
    for message in (message for sample in log.samples for message in sample.messages):
        assert message.text in shown
        for tool_call in getattr(message, "tool_calls", None) or ():
            assert json.dumps(tool_call.arguments, ensure_ascii=False) in shown
        if getattr(message, "error", None):
            assert f"{message.error.type}: {message.error.message}" in shown
    images = [
        part for s in log.samples for m in s.messages for part in m.content if isinstance(part, ContentImage)
    ]
    assert [p.image for ms, _ in grader.calls for p in ms[-1].content if isinstance(p, ContentImage)] == [
        p.image for p in images
    ]
