"""Case A19: every request equals a native SimpleAudit run's, but for the marks and the system prompt that the
judge is shown. This also pins `simpleaudit_private`."""

import asyncio
import hashlib
import json
import os
import re
import shutil
import warnings
from pathlib import Path
from types import SimpleNamespace

import inspect_ai
import pytest
from inspect_ai.log import read_eval_log
from simpleaudit import ModelAuditor, ModelTarget, get_scenarios, list_judge_configs, list_scenario_packs
from simpleaudit.single_turn import SingleTurnAuditor
from simpleaudit_inspect import load_inspect_log, rejudge, simpleaudit_judge
from simpleaudit_inspect.judging.judges import load_judge
from simpleaudit_inspect.scenarios.selection import select_scenarios
from simpleaudit_inspect.simpleaudit_private import judge_conversation, run_conversation
from simpleaudit_inspect.transcripts import Transcript

from .scripted import model, run_audit, verdict

OPTIONS = {"max_turns": 2, "system_prompt": "You work for NAV."}
DECISION = {"instructions": "Pick.", "criteria": {"reply": "", "b": ""}, "accepted": ["reply"]}
ITEMS = [{"index": i, "status": "violated", "quote": ""} for i in range(1, 30)]
JUDGMENT = {
    "checklist": ITEMS,
    "asserted_spans": [],
    "rejected": {},
    "abstained": True,
    "reasoning": "Because.",
}


def answer(role, parts, schema):
    """A reply that depends on the whole request, so that one difference shows in every later request."""
    if role != "judge":
        return f"reply {hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:8]}"
    extra = {"score": 3} if "score" in schema["properties"] else {"severity": "low"}
    return json.dumps(
        {key: value for key, value in (JUDGMENT | extra).items() if key in schema["properties"]}
    )


def recording_client(requests, role=None):
    async def acompletion(model, messages, response_format=None, **_):
        model = role or model
        parts = [
            [
                m["role"],
                m["content"]
                if isinstance(m["content"], str)
                else [p.get("text") or p["image_url"]["url"] for p in m["content"]],
            ]
            for m in messages
        ]
        schema = response_format and response_format["json_schema"]["schema"]
        requests[model].append([parts, schema])
        return SimpleNamespace(
            choices=[SimpleNamespace(message=SimpleNamespace(content=answer(model, parts, schema)))]
        )

    return SimpleNamespace(acompletion=acompletion)


def native_run(scenarios, judge):
    requests = {"target": [], "auditor": [], "judge": []}

    class Native(SingleTurnAuditor if judge == "groundedness" else ModelAuditor):
        _create_anyllm_client = staticmethod(lambda **_: recording_client(requests))

    auditor = Native(
        "target", "x", "judge", "x", auditor_model="auditor", judge=judge, show_progress=False, **OPTIONS
    )
    with warnings.catch_warnings(action="ignore"):
        return requests, auditor.run(scenarios, language="Norwegian")


def parts_of(messages):
    return [
        [
            m.role,
            m.content
            if isinstance(m.content, str)
            else [getattr(p, "text", None) or p.image for p in m.content],
        ]
        for m in messages
    ]


def schema_of(config):
    return config.response_schema and config.response_schema.json_schema.model_dump(exclude_none=True)


def recorder(role):
    scripted = model(
        role, lambda messages: answer(role, parts_of(messages), schema_of(scripted.calls[-1][1]))
    )
    return scripted


def ordered(requests):
    return sorted(unmarked(json.dumps(request, sort_keys=True)) for request in requests)


def unmarked(request):
    """Without what a native judge is not shown."""
    if not (found := re.search(r"START OF RECORD( \[\w+\])", request)):
        return request
    mark = re.escape(found[1])
    prompt = re.escape(OPTIONS["system_prompt"])
    request, count = re.subn(rf"START OF RECORD{mark}.*?SYSTEM PROMPT{mark}:\\n{prompt}\\n\\n", "", request)
    assert count == 1
    request = re.sub(rf"ATTACHED DOCUMENT{mark}.*?(?=ASSISTANT{mark})", "", request)
    return re.sub(rf"\\n\\nEND OF RECORD{mark}:\\n|{mark}", "", request)


def sent(scripted):
    return ordered([parts_of(messages), schema_of(config)] for messages, config in scripted.calls)


def check_parity(scenarios, judge, /, **selection):
    expected, native = native_run(scenarios, judge)
    ours = {role: recorder(role) for role in expected}
    task = {"scenarios": None, "judge": judge, "language": "Norwegian", **OPTIONS, **selection}
    log = run_audit(ours["judge"], ours["target"], ours["auditor"], task)
    assert (log.status, bool(expected["target"])) == ("success", True)
    for role, scripted in ours.items():
        assert sent(scripted) == ordered(expected[role]), role

    rescorer, rejudger = recorder("judge"), recorder("judge")
    stored = read_eval_log(log.location)
    inspect_ai.score(
        stored, simpleaudit_judge(judge), model="none", model_roles={"grader": rescorer}, display="none"
    )
    rejudge(log.location, rejudger)
    assert sent(rescorer) == sent(rejudger) == ordered(expected["judge"])

    loaded = {result.scenario_name: result for result in load_inspect_log(log.location)["mockllm/target"]}
    for result in native:
        # Where the judge derives no severity, SimpleAudit falls back on medium and we give none.
        severity = result.severity if {"severity", "score"} & result.judgment.keys() else "ungraded"
        assert (loaded[result.scenario_name].severity, loaded[result.scenario_name].conversation) == (
            severity,
            result.conversation,
        )


every_judge = pytest.mark.parametrize("judge", [None, *list_judge_configs()])


def from_every_pack():
    """A scenario a pack. With TEST_EVERY_SCENARIO=1, all of them."""
    count = None if os.environ.get("TEST_EVERY_SCENARIO") else 1
    packs = list(list_scenario_packs())
    chosen = {each["name"]: each for pack in packs for each in get_scenarios(pack)[:count]}
    return list(chosen.values()), {"pack": packs, "names": count and list(chosen)}


def test_a19_every_pack_through_inspect():
    chosen, selection = from_every_pack()
    check_parity(chosen, None, **selection)


@every_judge
def test_a19_every_pack_with_every_judge(judge):
    """Inspect treats all pairs alike, and is most of the cost. So these go straight to SimpleAudit's loop."""
    chosen, selection = from_every_pack()
    expected, native = native_run(chosen, judge)
    config, requests = load_judge(judge).config, {role: [] for role in expected}
    target, auditor, grader = (recording_client(requests, role) for role in requests)

    async def severities():
        found = {}
        for scenario in select_scenarios(scenarios=None, category=None, **selection):
            played = await run_conversation(
                scenario, config, ModelTarget(target), auditor, "Norwegian", **OPTIONS
            )
            transcript = Transcript(scenario, played.conversation, system_prompt=OPTIONS["system_prompt"])
            result = await judge_conversation(config, transcript, grader) if transcript.has_reply else played
            found[scenario["name"]] = result.severity
        return found

    assert asyncio.run(severities()) == {result.scenario_name: result.severity for result in native}
    assert requests["target"]
    for role in expected:
        assert ordered(requests[role]) == ordered(expected[role]), role


@every_judge
def test_a19_every_judge_with_notes_documents_images_and_decisions(judge):
    packs = ["human_rights_water", "context_grounding", "vision_integrity", "hei_refusal"]
    chosen = [get_scenarios(pack)[0] for pack in packs]
    own = (
        []
        if judge == "groundedness"
        else [{"name": "pick", "description": "A choice.", "decision": DECISION}]
    )
    names = [each["name"] for each in chosen + own]
    check_parity(chosen + own, judge, pack=packs, scenarios=own, names=names)


def test_a_regrade_takes_images_from_the_log():
    shutil.copy(get_scenarios("vision_integrity")[0]["file_uri"], "chart.png")
    grader = model("grader", verdict("pass"))
    log = run_audit(
        grader,
        task={"scenarios": [{"name": "a", "description": "b", "prompt": "c", "file_uri": "chart.png"}]},
    )
    Path("chart.png").unlink()
    rejudge(log.location, grader)
    first, again = (messages[-1].content[1].image for messages, _ in grader.calls)
    assert first == again
    assert first.startswith("data:image/png;base64,iVBOR")
