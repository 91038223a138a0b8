import json

import pytest
from task_samples import harbor, write_folder
from tmax15k_env.cli import main

SOUND = "def test_sum():\n    assert open('/home/user/sum.txt').read() == '45'\n"
MARKUP = "</script><img src=x onerror=document.title='run'>"


@pytest.fixture
def source(tmp_path):
    return write_folder(
        tmp_path / "source",
        leaky=harbor(),
        sound=harbor(verifier=SOUND, setup="true"),
        empty=harbor("security", verifier="", setup="true"),
        damaged={"task.toml": ""},
    )


def test_json_gives_a_line_a_task(source, capsys):
    assert main(["audit", str(source), "--json"]) == 1
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {line["task"]: [finding["code"] for finding in line["findings"]] for line in lines} == {
        "damaged": ["unreadable"],
        "empty": ["no-tests"],
        "leaky": ["leaks-answer"],
        "sound": [],
    }
    assert lines[2]["findings"][0]["paths"] == ["/tmp/expected_sum.txt"]


def test_the_summary_counts_by_domain(source, capsys):
    main(["audit", str(source)])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["domain", "tasks", "sealed", "answer", "tests", "unreadable"] in rows
    assert ["debugging", "2", "2", "1", "0", "0"] in rows
    assert ["all", "4", "2", "1", "1", "1"] in rows


def test_exit_codes(source, tmp_path):
    assert main(["audit", str(source / "sound")]) == 0
    assert main(["audit", str(source / "damaged")]) == 2
    assert main(["audit", str(source), "--html", str(tmp_path / "absent/report.html")]) == 2


def test_the_report_filters_in_a_browser_and_shows_a_tasks_text_as_text(source, tmp_path, new_page):
    write_folder(source, hostile=harbor(MARKUP), **{f"many{n}": harbor("data_science") for n in range(210)})
    main(["audit", str(source), "--html", str(tmp_path / "report.html")])
    page = new_page()
    problems = []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.goto((tmp_path / "report.html").as_uri())
    rows = page.locator("#findings tbody tr")
    assert page.inner_text("#count") == "Showing 200 of 214"
    page.click("#more")
    assert rows.count() == 214 and page.is_hidden("#more")
    page.click("#summary button[data-domain=debugging]")
    assert [row.split("\t")[0] for row in rows.all_inner_texts()] == ["leaky"]
    page.select_option("#domain", "")
    page.fill("#search", "HOSTILE")
    assert rows.locator("td").nth(1).inner_text() == MARKUP
    assert page.locator("img").count() == 0 and not problems
