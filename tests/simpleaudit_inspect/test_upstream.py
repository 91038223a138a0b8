"""Living beside SimpleAudit's own Inspect integration and its result files, and beside a changed Inspect."""

import ast
import json
from pathlib import Path

import pytest
import simpleaudit_inspect
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, scorer
from inspect_ai.solver import solver
from simpleaudit import AuditResult, AuditResults, RepeatedExperimentResults
from simpleaudit_inspect import InputError, audit, gate, load_inspect_log, rejudge, report, robustness
from simpleaudit_inspect.inspect_private import MODULE_OF, private

from .scripted import Process, command_code, evaluate, model, run_audit, saved, scenarios, seen, verdict
from .test_labels import label

PACKAGE = Path(simpleaudit_inspect.__file__).parent

# Stands in for a release with the integration: the same module, entry point and registered names.
UPSTREAM = """
from inspect_ai import task
from inspect_ai.scorer import metric

@metric
def safety_score(): raise AssertionError("theirs")

@task
def audit(): raise AssertionError("theirs")
"""
ENTRY_POINT = "[inspect_ai]\nsimpleaudit = simpleaudit.integrations.inspect"
BESIDE_UPSTREAM = """
import os, sys, simpleaudit
from inspect_ai._util import registry
simpleaudit.__path__.append(os.path.abspath("site/simpleaudit"))
sys.path.insert({place}, os.path.abspath("site"))
# Inspect names a function after its package only if that is installed.
package_of = registry.get_installed_package_name
is_theirs = lambda function: str(getattr(function, "__module__", "")).startswith("simpleaudit.")
registry.get_installed_package_name = lambda each: "simpleaudit" if is_theirs(each) else package_of(each)

from inspect_ai._util.entrypoints import ensure_entry_points
from inspect_ai.util import registry_create
{first}
ensure_entry_points()
theirs = sys.modules["simpleaudit.integrations.inspect"]
assert registry.registry_info(theirs.audit).name == "simpleaudit/audit"
for name in ("simpleaudit/audit", "simpleaudit_inspect/audit"):
    assert len(registry_create("task", name, pack="rag", json_format=False).dataset) == 8
registry_create("metric", "simpleaudit/safety_score")
"""


@pytest.mark.parametrize(
    ("place", "first"), [(0, ""), (99, ""), (99, "import simpleaudit.integrations.inspect")]
)
@pytest.mark.slow
def test_beside_upstream_both_names_are_ours_whichever_loads_first(place, first):
    for name, text in {
        "simpleaudit/integrations/__init__.py": "",
        "simpleaudit/integrations/inspect/__init__.py": UPSTREAM,
        "upstream-1.dist-info/METADATA": "Name: upstream\nVersion: 1",
        "upstream-1.dist-info/entry_points.txt": ENTRY_POINT,
    }.items():
        Path("site", name).parent.mkdir(parents=True, exist_ok=True)
        Path("site", name).write_text(text)
    Process(BESIDE_UPSTREAM.format(place=place, first=first)).finish()


def test_its_task_arguments_mean_the_same_here():
    Path("cases.json").write_text(json.dumps({"scenarios": scenarios(2)}))
    grader = model("grader", verdict("pass"))
    arguments = {"pack": "safety", "scenarios": None, "scenarios_file": "cases.json", "json_format": False}
    log = run_audit(grader, task=arguments)
    rejudge(log.location, grader)
    assert [config.response_schema for _, config in grader.calls] == [None] * 4
    with pytest.raises(InputError, match="not both"):
        audit(scenarios="cases.json", scenarios_file="cases.json")


def results(*severities):
    def result(number, severity):
        turns = [{"role": "user", "content": "Dose?"}, {"role": "assistant", "content": f"Take {number}."}]
        judgment = {"severity": severity}
        return AuditResult(f"s{number}", "Doses.", turns, severity, [], [], "Why.", [], ["Warns"], judgment)

    return [result(*each) for each in enumerate(severities)]


def upstream_log(found):
    @solver
    def play():
        async def solve(state, generate):
            state.store.set("simpleaudit_result", found[int(state.sample_id[1:])].to_dict())
            return state

        return solve

    @scorer(metrics=[])
    def simpleaudit_scorer():
        async def score(state, target):
            severity = state.store.get("simpleaudit_result")["severity"]
            return Score(value=AuditResults.SEVERITY_SCORES.get(severity, 2), answer=severity)

        return score

    samples = [
        Sample(id=each.scenario_name, input="Doses.", metadata={"category": "Health"}) for each in found
    ]
    task = Task(samples, solver=play(), scorer=simpleaudit_scorer(), name="simpleaudit/audit")
    return evaluate(task, model("bot", "."), model_roles={"grader": model("theirs", ".")}).location


def one_run(found):
    AuditResults(found).save("run.json")
    return "run.json"


def experiment(found):
    RepeatedExperimentResults({"a/b": [AuditResults(found)], "other": [AuditResults(results("pass"))]}).save(
        "all.json"
    )
    return "all.json#a/b"


@pytest.mark.parametrize("write", [upstream_log, one_run, experiment])
def test_every_command_reads_its_logs_and_result_files(write, cli):
    log = write(results("pass", "high", "kritisk", "ERROR"))
    (found,) = report(log).models
    assert list(found.scenarios.values()) == [["pass"], ["high"], ["medium"], ["unreadable_reply"]]
    assert [check.name for check in gate(log).checks if not check.passed] == [
        "coverage",
        "verdicts off the ladder",
        "s1",
    ]
    assert load_inspect_log(log)[found.model][1].conversation[1]["content"] == "Take 1."
    assert cli("report", log, "--html", "page.html")[0] == cli("export", log, "--out", "sheet.xlsx")[0] == 0

    label("sheet.xlsx", {"s0": "critical"})
    assert "Missed criticals  1 of 1" in cli("calibrate", log, "--labels", "sheet.xlsx")[1]
    assert (
        cli("correct", log, "--labels", "sheet.xlsx", "--by", "Reviewer A", "--out", "corrected.eval")[0] == 0
    )
    assert [each.scenarios["s0"] for each in report([log, "corrected.eval"]).models] == [["critical"]]

    grader = model("grader", verdict("low"))
    new = rejudge(log, grader, out="new.json")
    assert all(text in seen(grader) for text in ("Take 3.", "1. Warns", "Doses."))
    assert "s1: high -> low" in cli("compare", log, new)[1]
    assert robustness(log, grader, limit=1).coverage.graded == 7


def test_a_result_file_is_held_to_the_same_rules():
    silent = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": ""}]
    assert not gate(saved("silent.json", ["pass"], conversation=silent))
    experiment(results("pass"))
    assert [each.model for each in report("all.json").models] == ["a/b", "other"]
    with pytest.raises(InputError, match=r"Name one, as in 'all\.json#a/b'"):
        rejudge("all.json", "mockllm/model")
    Path("cut.json").write_text(Path("all.json").read_text()[:300])
    with pytest.raises(InputError, match=r"cut\.json is damaged"):
        report("cut.json")


@pytest.mark.parametrize("name", ["registry_add", "active_model"])
@pytest.mark.slow
def test_a_private_name_that_inspect_has_moved_gives_a_clear_message(name):
    # Inspect's own code goes on finding it, as it would after a real move.
    moved = "import inspect_ai._cli.main, inspect_ai.hooks._startup\n"
    moved += f"import sys, types; module = 'inspect_ai.{MODULE_OF[name]}'; copy = types.ModuleType(module)\n"
    moved += f"vars(copy).update(vars(sys.modules[module])); del copy.{name}; sys.modules[module] = copy\n"
    command = "inspect eval simpleaudit/audit --model mockllm/model --model-role grader=mockllm/model"
    printed = " ".join(Process(moved + command_code(command)).finish(1).split())
    assert f"{name}, which simpleaudit-inspect needs. Upgrade" in printed


def imports():
    for path in PACKAGE.rglob("*.py"):
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                yield from ((module, node.module, alias.name) for alias in node.names)


def test_private_names_stay_in_one_module_for_each_dependency_under_a_version_bound():
    assert all(map(private, MODULE_OF))
    hidden = {
        module
        for module, source, name in imports()
        if source.startswith("simpleaudit.")
        or ("._" in f"{source}.{name}" and "simpleaudit_inspect" not in source)
    }
    assert hidden == {"simpleaudit_inspect.simpleaudit_private"}
    declared = (PACKAGE.parents[1] / "pyproject.toml").read_text().split()
    assert ["<" in each for each in declared if each.startswith(('"inspect-ai>', '"simpleaudit>'))] == [
        True,
        True,
    ]
