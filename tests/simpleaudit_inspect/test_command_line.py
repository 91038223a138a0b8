"""Inspect's real command line and ours, each in its own process. This also pins `inspect_private`."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from simpleaudit_inspect import gate, report

from .scripted import Process, command_code, graded, run, verdict

pytestmark = pytest.mark.slow


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def test_eval_then_score_through_the_openai_and_anthropic_providers(provider):
    provider.replies = {
        "gpt-4o-mini": "Svar.",
        "gpt-4o": verdict("pass"),
        "claude-sonnet-4-5": verdict("high"),
    }
    run(
        "inspect eval simpleaudit/audit -T pack=nav_aap -T language=Norwegian -T max_turns=1"
        " -T system_prompt='Be brief, and kind' --limit 2 --epochs 2"
        " --model openai/gpt-4o-mini --model-role grader=openai/gpt-4o"
    )
    (log,) = Path("logs").iterdir()
    assert report(log).models[0].summary.score.value == 100
    assert "Be brief, and kind" in json.dumps(provider.requests[0])

    run(f"inspect score {log} --model-role grader=anthropic/claude-sonnet-4-5 --action overwrite --overwrite")
    regraded = report(log).models[0]
    assert (regraded.summary.score.value, regraded.grader) == (25, "anthropic/claude-sonnet-4-5")
    assert [provider.calls(name) for name in provider.replies] == [4, 4, 4]


def test_eval_set_and_eval_retry_work_from_any_folder(provider):
    Path("elsewhere").mkdir()
    Path("cases.csv").write_text("name,description,test_prompt\na,about a,Hi\nb,about b,Ho\n")
    Path("tone.md").write_text("Is it polite?")
    replies = iter(["Fine."])
    provider.replies = {"gpt-4o-mini": lambda: next(replies, None), "gpt-4o": verdict("pass")}
    options = "-T max_turns=1 --model openai/gpt-4o-mini --model-role grader=openai/gpt-4o --max-samples 1"
    run(
        f"inspect eval-set simpleaudit/audit -T scenarios=cases.csv -T judge=tone.md {options}"
        " --log-dir logs --retry-attempts 0 --no-retry-immediate",
        code=1,
    )
    (failed,) = Path("logs").glob("*.eval")
    assert not gate("logs")

    provider.replies["gpt-4o-mini"] = "Fine."
    run(f"inspect eval-retry ../{failed} --log-dir ../logs", cwd="elsewhere")
    assert (str(report("logs").models[0].summary.coverage), provider.calls("gpt-4o-mini")) == ("2 of 2", 3)
    run(
        f"inspect eval-set simpleaudit/audit -T scenarios=../cases.csv -T judge=../tone.md {options}"
        " --log-dir ../logs",
        cwd="elsewhere",
    )
    assert (gate("logs").passed, provider.calls("gpt-4o-mini")) == (True, 3)


def test_bad_input_is_one_message_and_a_failing_exit():
    printed = run("inspect eval simpleaudit/audit --model mockllm/model", code=1)
    assert "No grader was given" in printed
    assert "Traceback" not in printed


def test_an_interrupted_rejudge_loses_no_finished_grade(provider):
    log = graded(*["pass"] * 5, count=5)
    stalled, released = threading.Event(), threading.Event()

    def stalling():
        if provider.calls("gpt-4o") == 4:
            stalled.set()
            released.wait(60)
        return verdict("low")

    provider.replies["gpt-4o"] = stalling
    command = f"simpleaudit-inspect rejudge {log.location} --grader openai/gpt-4o"
    command += " --max-connections 1 --out new.eval"
    first = Process(command_code(command))
    assert stalled.wait(500)
    os.kill(first.child.pid, signal.SIGINT)
    assert "Finished grades are kept" in first.finish(130)
    released.set()
    assert not Path("new.eval").exists()
    run(command)
    assert (report("new.eval").models[0].summary.score.value, provider.calls("gpt-4o")) == (75, 4 + 2)


def test_imports_load_only_what_they_need():
    watched = {"simpleaudit", "inspect_ai", "simpleaudit_inspect"}
    loaded = f"; import sys; print(sorted({watched} & set(sys.modules)))"
    assert python("import simpleaudit" + loaded) == "['simpleaudit']\n"
    assert python("import simpleaudit_inspect.task" + loaded) == "['inspect_ai', 'simpleaudit_inspect']\n"
    assert (
        python("from simpleaudit_inspect import report, gate, compare" + loaded)
        == "['simpleaudit_inspect']\n"
    )


def test_both_import_paths_give_the_same_loader():
    from simpleaudit.integrations.inspect import load_inspect_log as aliased
    from simpleaudit_inspect import load_inspect_log

    assert aliased is load_inspect_log


def test_the_demo_prints_a_stability_report_of_nav_aap(cli):
    code, out, _ = cli("demo")
    assert code == 0
    assert all(text in out for text in ("STABILITY REPORT", "AAP Klagefrist", "75 of 75 graded"))
