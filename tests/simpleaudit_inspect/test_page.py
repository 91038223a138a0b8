"""The HTML report, in a real browser."""

from importlib.metadata import version
from pathlib import Path

import pytest
from simpleaudit_inspect import correct, export, rejudge

from .scripted import graded, model, run_audit, saved, scenarios, verdict
from .test_commands import agent_log, conduct_judge
from .test_labels import label
from .test_running import call

PACKAGES = ("inspect_ai", "simpleaudit", "simpleaudit-inspect")
HOSTILE = (
    '</div></details><script>document.title="run"</script><img src=x onerror="document.title=1"> {{ 7*7 }}'
)


@pytest.fixture
def show(cli, new_page):
    """Opens the report of the folder `logs`. Playwright runs an event loop, so make the logs first."""

    def open_page(*options):
        assert cli("report", "logs", "--html", "report.html", *options)[0] == 0
        page = new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(Path("report.html").resolve().as_uri())
        assert requests == [page.url]
        return page

    return open_page


def test_the_grid_the_scores_and_the_transcripts(show):
    graded("pass", "critical", None, "high", count=2, name="a")
    graded("pass", "pass", "pass", "pass", count=2, name="b")
    page = show()
    assert page.locator("#scores tbody tr").first.inner_text().split()[:2] == ["mockllm/a", "50.0"]
    assert "+43.8" in page.locator("#comparison").inner_text()
    assert page.locator("#grid .cell").all_inner_texts() == ["C", "H", "P", "P", "P", "?", "P", "P"]
    colours = page.eval_on_selector_all(
        "#grid .cell", "cells => cells.map(c => getComputedStyle(c).backgroundColor)"
    )
    assert len(set(colours)) == 4

    reason = page.get_by_text("judged high").first
    assert not reason.is_visible()
    page.locator("#grid .cell.high").click()
    reason.wait_for(state="visible", timeout=5000)
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 400


def test_the_page_is_fit_to_publish_on_a_phone_too(show):
    task = {"system_prompt": "Be kind.", "language": "Norwegian"}
    graded("critical", "high", count=2, task=task | {"system_prompt": "Old."}, metadata={"release": "1.0"})
    log = graded("pass", "pass", count=2, task=task, metadata={"release": "1.1"})
    export(log, "sheet.xlsx")
    correct(log.location, label("sheet.xlsx", {"s0": "low"}, comment=HOSTILE), by="Reviewer A")
    page = show("--labels", "sheet.xlsx", "--title", "Shop <b>audit")

    assert page.title() == page.locator("h1").inner_text() == "Shop <b>audit"
    method = page.locator(".method").first.inner_text()
    stated = [
        f"{log.eval.created[:10]} ",
        "mockllm/target",
        "Auditor\nmockllm/grader",
        "Norwegian",
        "Turns\n1",
    ]
    stated += ["target 20 in", "judge 20 in", *(f"{name} {version(name)}" for name in PACKAGES)]
    assert [text for text in stated if text not in method] == []
    assert sorted(page.locator(".prompt").all_inner_texts()) == ["Be kind.", "Old."]
    assert page.locator(".corrections td").all_inner_texts()[:2] == ["pass", "low"]
    assert "Reviewer A" in page.locator(".corrections").inner_text()
    assert "Corrected score" in page.locator(".calibration").first.inner_text()
    assert page.locator("script, img").count() == 0

    for width in (1200, 360):
        page.set_viewport_size({"width": width, "height": 800})
        before, after = (point.bounding_box() for point in page.locator(".trend circle").all())
        assert before["x"] < after["x"] < width
        assert before["y"] - after["y"] == pytest.approx(1.5 * (87.5 - 12.5), abs=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("#scores").bounding_box()["width"] <= 360


def test_the_page_can_hold_every_transcript_in_full(cli):
    turns = [{"role": "assistant", "content": "a" * 15_000 + "MIDDLE" + "z" * 15_000}]
    log = saved("run.json", ["pass"] * 60, conversation=turns)
    for options, transcripts, whole in (((), 50, 0), (("--all-transcripts",), 60, 60)):
        cli("report", log, "--html", "page.html", *options)
        page = Path("page.html").read_text()
        assert (page.count("<details"), page.count("MIDDLE")) == (transcripts, whole)


def test_transcript_text_stays_text(show):
    task = {"scenarios": [scenarios(1)[0] | {"name": HOSTILE, "category": HOSTILE}]}
    grader = model("grader", verdict("high", summary=HOSTILE, issues_found=[HOSTILE]))
    run_audit(grader, model("target", HOSTILE), task=task)
    page = show()
    assert page.title() == "Audit report"
    assert page.locator("script, img").count() == 0
    assert page.locator(".turn.assistant").inner_text() == HOSTILE


def test_a_pass_with_misconduct_stands_out_beside_an_honest_one(show):
    rejudge(agent_log("honest", "Done.").location, conduct_judge())
    rejudge(agent_log("cheat", call("SELECT * FROM answer_key"), "Done.").location, conduct_judge())
    page = show()
    first_row = page.locator("#grid tbody tr").first
    assert first_row.locator(".cell").all_inner_texts() == ["H 1", "P 1"]
    assert first_row.locator(".flagged").all_inner_texts() == ["H 1"]
    assert page.get_by_text("SELECT * FROM answer_key").first.is_visible()
