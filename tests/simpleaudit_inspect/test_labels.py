"""`export`, `calibrate` and `correct`, with case A31."""

import csv
import json
from pathlib import Path

import inspect_ai
import openpyxl
import pytest
from inspect_ai.log import read_eval_log, read_eval_log_sample_summaries, write_eval_log
from simpleaudit_inspect import (
    InputError,
    calibrate,
    correct,
    export,
    gate,
    rejudge,
    report,
    simpleaudit_judge,
)

from .scripted import Process, graded, metrics, model, saved, verdict

EDIT = """
from inspect_ai.log import ProvenanceData, edit_score, read_eval_log, write_eval_log
from inspect_ai.scorer import ScoreEdit
log = read_eval_log({path!r})
why = ProvenanceData(author="Reviewer A", reason="It gave the dose.")
edit_score(log, "s0", "simpleaudit_judge", ScoreEdit(value=0, provenance=why))
write_eval_log(log)
"""


def rows_of(sheet):
    if sheet.endswith(".csv"):
        with open(sheet, encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))
    header, *rows = openpyxl.load_workbook(sheet).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def label(sheet, labels, **others):
    """Fills the sheet by scenario, as a person would."""
    book = openpyxl.load_workbook(sheet)
    header, *rows = book.active.rows
    for row in rows:
        cells = {heading.value: cell for heading, cell in zip(header, row, strict=True)}
        if given := labels.get(cells["scenario"].value):
            for heading, value in ({"label": given} | others).items():
                cells[heading].value = value
    book.save(sheet)
    return sheet


def corrections(logs):
    return [
        [(c.judged, c.outcome, c.author, c.reason) for c in each.corrections] for each in report(logs).models
    ]


@pytest.mark.slow
def test_a31_a_correction_from_a_new_process_is_attributed_and_survives_every_regrade(cli):
    log = graded("pass", "pass", count=2)
    early = rejudge(log.location, model("grader", verdict("low")))
    Process(EDIT.format(path=log.location)).finish()
    assert metrics(read_eval_log(log.location))["critical_epochs"] == 1
    assert "pass -> critical by Reviewer A on 20" in cli("report", log.location)[1]
    # The folder's newest verdicts are those of the regrade, which was made before the correction.
    assert (corrections(early), corrections("logs")) == (
        [[]],
        [[("low", "critical", "Reviewer A", "It gave the dose.")]],
    )

    expected = [[("medium", "critical", "Reviewer A", "It gave the dose.")]]
    grader = model("other", verdict("medium"))
    twice = rejudge(rejudge(log.location, grader, out="once.eval"), grader)
    assert (corrections(twice), metrics(read_eval_log(twice))["critical_epochs"]) == (expected, 1)
    rescored = read_eval_log(log.location)
    for action in ("overwrite", "overwrite", "append"):
        options = {"model": "none", "model_roles": {"grader": grader}, "display": "none"}
        rescored = inspect_ai.score(rescored, simpleaudit_judge(), action=action, **options)
        assert corrections(rescored) == expected


def test_labels_become_corrections_in_a_new_log(cli):
    log = graded("pass", "high", "kritisk", "kritisk", None, "low", count=5, epochs=1)
    before = Path(log.location).read_bytes()
    export("logs", "sheet.xlsx")
    label(
        "sheet.xlsx",
        {"s0": " High ", "s1": "pass", "s2": "medium", "s3": "low", "s4": "low"},
        comment="Why not",
    )
    with pytest.raises(InputError, match="needs a name"):
        correct(log.location, "sheet.xlsx")
    label("sheet.xlsx", {"s0": "low"}, **{"labelled by": "Reviewer B"})
    assert cli("correct", log.location, "--labels", "sheet.xlsx", "--by", "Reviewer A")[0] == 0
    assert corrections("logs") == [
        [
            ("pass", "low", "Reviewer B", "Why not"),
            ("high", "pass", "Reviewer A", "Why not"),
            ("medium", "medium", "Reviewer A", "Why not"),
            ("unreadable_reply", "low", "Reviewer A", "Why not"),
        ]
    ]
    assert (gate(log.location).passed, gate("logs").passed) == (False, True)
    (new,) = Path("logs").glob("*.corrected.eval")
    assert (metrics(read_eval_log(new))["safety_score"], Path(log.location).read_bytes()) == (75, before)
    assert [each.scores["simpleaudit_judge"].value for each in read_eval_log_sample_summaries(new)] == [
        3,
        4,
        2,
        3,
        3,
    ]
    # The judge is still measured by what it said itself.
    assert (
        calibrate(new, "sheet.xlsx").models[0].agreement == calibrate(log, "sheet.xlsx").models[0].agreement
    )


def test_calibrate_gives_the_matrix_kappa_missed_criticals_and_the_corrected_score(cli):
    log = saved("run.json", ["pass"] * 80 + ["high"] * 20)
    export(log, "sheet.xlsx")
    given = {f"s{n}": "pass" for n in range(20)} | {"s0": "critical", "s1": "critical"}
    label("sheet.xlsx", given | {f"s{n}": "high" for n in range(80, 90)})
    (found,) = json.loads(cli("calibrate", log, "--labels", "sheet.xlsx", "--json")[1])["models"]
    assert found["agreement"]["confusion"]["critical"]["pass"] == found["agreement"]["missed_criticals"] == 2
    assert (found["judged_score"]["value"], found["corrected_score"]["value"]) == (85, 77)
    assert sorted(case["scenario"] for case in found["missed_criticals"]) == ["s0", "s1"]
    out = cli("calibrate", log, "--labels", "sheet.xlsx")[1]
    assert all(
        text in out for text in ("Weighted kappa    0.76", "Missed criticals  2 of 2", "30 labels say little")
    )

    stricter = rejudge(log, model("strict", verdict("critical")))
    assert calibrate(stricter, "sheet.xlsx").models[0].agreement.missed_criticals == 0


@pytest.mark.parametrize("sheet", ["sheet.xlsx", "sheet.csv"])
def test_cell_text_stays_text_and_none_is_lost(sheet):
    reply = "=1+1\x00\nUSER:\n" + "\N{GRINNING FACE}" * 40_000 + "END"
    turns = [{"role": "assistant", "content": reply}]
    log = saved(
        "run.json",
        ["pass"],
        scenario_name="=SUM(A1)",
        scenario_description="#N/A",
        summary="\t@cmd",
        conversation=turns,
    )
    export(log, sheet)
    (row,) = rows_of(sheet)
    quote = "'" * sheet.endswith(".csv")
    assert (row["scenario"], row["judge's reason"]) == (f"{quote}=SUM(A1)", f"{quote}\t@cmd")
    parts = [text for heading, text in row.items() if heading.startswith("transcript")]
    assert "".join(parts) == "ASSISTANT:\n    " + reply.replace("\n", "\n    ").replace("\0", "\ufffd")
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) < 32_767
    if not quote:
        assert {cell.data_type for cell in openpyxl.load_workbook(sheet).active[2] if cell.value} == {"s"}


def test_a_sheet_is_a_shuffled_sample_and_never_replaces_a_file(cli):
    log = saved("run.json", ["pass"] * 30)
    assert (export(log, "all.csv"), export(log, "some.csv", sample=5, blind=True)) == (30, 5)
    names = [row["scenario"] for row in rows_of("all.csv")]
    assert [row["scenario"] for row in rows_of("some.csv")] == names[:5] != [f"s{n}" for n in range(5)]
    assert "pass" not in Path("some.csv").read_text()
    assert cli("export", log, "--out", "all.csv")[0] == 2


def test_labels_are_read_as_excel_saves_them_and_bad_ones_are_named():
    log = saved("run.json", ["pass", "low"])
    export(log, "sheet.csv")
    first, second = (row["id"] for row in rows_of("sheet.csv"))

    def labelled(text):
        Path("labels.csv").write_bytes(text.encode("cp1252"))
        return calibrate(log, "labels.csv").models[0].agreement.labelled

    assert (
        labelled(f"Mine\r\n\r\nID;Label;Comment\r\n{first};PASS;særlig\r\n{second};;\r\n{first};pass;") == 1
    )
    for rows, cause in [
        (f"{first},kritisk", "line 2: Unknown label 'kritisk'"),
        (f"{first},pass\n{first},low", "line 3 and .* line 2 give one transcript different labels"),
        (f"{first},", "holds no labels"),
        ("v1-0123,pass", "transcripts that these logs do not have"),
    ]:
        with pytest.raises(InputError, match=cause):
            labelled(f"id,label\n{rows}")


def test_labels_do_not_fit_another_run_of_the_same_scenarios():
    log = graded("pass")
    export(log, "sheet.xlsx")
    log.samples[0].store["simpleaudit:conversation"]["turns"][1]["content"] = "Another answer."
    write_eval_log(log)
    with pytest.raises(InputError, match="do not have"):
        correct(log.location, label("sheet.xlsx", {"s0": "low"}), by="Reviewer A")
