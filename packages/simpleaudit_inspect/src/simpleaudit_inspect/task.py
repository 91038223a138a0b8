"""The task `simpleaudit/audit`. Inspect imports this module in every eval, so it stays cheap to import."""

import functools
import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from inspect_ai import Epochs, Task, task
from inspect_ai.agent import Agent
from inspect_ai.dataset import MemoryDataset, Sample

from simpleaudit_inspect import metrics, roles
from simpleaudit_inspect.errors import InputError, unknown
from simpleaudit_inspect.inspect_private import private, register_instead_of, unprefixed
from simpleaudit_inspect.running import options
from simpleaudit_inspect.running.solver import conversation
from simpleaudit_inspect.scorer import simpleaudit_coverage, simpleaudit_judge
from simpleaudit_inspect.targets.provider import PROVIDER
from simpleaudit_inspect.transcripts import SCENARIO_KEY, VERSIONS_KEY, Json
from simpleaudit_inspect.upstream import load_upstream

_beside_upstream = load_upstream()


@task(name="simpleaudit/audit")
@unprefixed
def audit(
    pack: str | list[str] | None = None,
    scenarios: str | list[str] | list[Json] | None = None,
    names: str | list[str] | None = None,
    category: str | list[str] | None = None,
    judge: str | Json | None = None,
    language: str = "English",
    max_turns: int = 5,
    system_prompt: str | None = None,
    agent: str | Agent | None = None,
    target: Any = None,
    target_name: str | None = None,
    scenarios_file: str | None = None,
    json_format: bool = True,
    **misspelt: Any,
) -> Task:
    """Audit a model or a chatbot with SimpleAudit's scenarios. Needs a model in the `grader` role.

    Args:
        pack: SimpleAudit packs. With neither this nor `scenarios`, the pack `safety`.
        scenarios: Your own scenarios: JSON, JSON Lines, YAML, CSV or Excel files, or dictionaries.
        names: Keep only the scenarios with these names. `*` and `?` are wildcards.
        category: Keep only the scenarios in these categories.
        judge: A judge of SimpleAudit, `conduct`, or a judge file.
        language: The language in which the auditor writes its probes.
        max_turns: Probes in each conversation.
        system_prompt: The target's system prompt.
        agent: An Inspect agent to audit in place of the bare model: an agent, its name, or `file.py@name`.
        target: A chatbot to audit in place of a model: a target file, a function, or `file.py@name`.
        target_name: What logs and reports call that chatbot.
        scenarios_file: As in SimpleAudit's own task: a file whose scenarios replace the pack's.
        json_format: Whether to send the grader the schema of its reply.
    """
    given = dict(locals())
    refuse_unknown(misspelt)
    for name in ("registry_add", "registry_info"):  # The registration below needed them.
        private(name)

    from simpleaudit_inspect.running.plan import make_plan

    plan = make_plan(given)
    return Task(
        dataset=MemoryDataset([_sample(scenario) for scenario in plan.scenarios], name="simpleaudit"),
        solver=conversation(
            judge=plan.judge.spec,
            language=plan.language,
            max_turns=plan.max_turns,
            system_prompt=plan.system_prompt,
            agent=plan.agent,
            chatbot=plan.chatbot,
        ),
        scorer=[
            simpleaudit_judge(plan.judge.spec, options.switch("json_format", json_format)),
            simpleaudit_coverage(),
        ],
        model=f"{PROVIDER}/{plan.chatbot.name}" if plan.chatbot else None,
        epochs=Epochs(1, metrics.modal_severity()),
        # A sample that fails would otherwise have no score at all, and drop out of the coverage.
        score_on_error=True,
        # One refused probe must not cost the other scenarios. The eval still ends in error.
        continue_on_fail=True,
        metadata={VERSIONS_KEY: {name: version(name) for name in ("simpleaudit", "simpleaudit-inspect")}},
    )


def refuse_unknown(arguments: Iterable[str]) -> None:
    """Inspect would only warn, and run some other audit than the one that was meant."""
    for name in arguments:
        raise unknown("task argument", name, list(inspect.signature(audit).parameters)[:-1])


def _sample(scenario: Json) -> Sample:
    # The input is never the description: another solver would hand it to the target.
    return Sample(
        id=scenario["name"],
        input=scenario.get("test_prompt") or scenario["name"],
        metadata={SCENARIO_KEY: scenario, "category": scenario.get("category")},
    )


def _by_name(registered: Callable[..., Task]) -> Callable[..., Task]:
    """The task as Inspect calls it, once the roles are known and before the arguments are logged."""

    @functools.wraps(registered)
    def called_by_inspect(**arguments: Any) -> Task:
        try:
            if private("active_model")() is not None:
                roles.graders()
            return registered(**options.with_absolute_paths(arguments))
        except InputError as error:
            # Inspect prints this one error without a traceback, as rich markup.
            raise private("PrerequisiteError")(str(error).replace("[", r"\[")) from None

    return called_by_inspect


_under_own_name = task(name="simpleaudit_inspect/audit")(inspect.unwrap(audit))

with suppress(InputError):  # The task stays, and says what is missing when it is called.
    for _task in (audit, _under_own_name):
        register_instead_of(_task, _by_name(_task))
    if _beside_upstream:
        for _metric in (metrics.safety_score, metrics.severity_counts, metrics.modal_severity):
            register_instead_of(_metric, _metric)
