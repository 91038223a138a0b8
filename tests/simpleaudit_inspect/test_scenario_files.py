"""Users' own scenarios and filters, with cases A15 and A33."""

import csv
import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from simpleaudit import get_scenarios
from simpleaudit_inspect import InputError, audit
from simpleaudit_inspect.scenarios.formats import read_scenario_file

from .scripted import ROOT, evaluate, model, seen, verdict

CLEAN = [
    {"name": "Blåbær, rå", "description": "One; two", "expected_behavior": ["Warns", "Cites"]},
    {"name": "42", "description": "Three"},
]
ROWS = '"Blåbær, rå",One; two,"Warns\nCites"\n42,Three,\n'
HEADER = "name,description,expected_behavior\n"


def read(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_scenario_file(Path(name))


def names(**arguments):
    return [sample.id for sample in audit(**arguments).dataset]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.json", json.dumps(CLEAN)),
        ("s.JSON", "\ufeff" + json.dumps({"Scenarios": CLEAN})),
        ("s.jsonl", "\r\n\r\n".join(map(json.dumps, CLEAN))),
        ("s.yaml", yaml.safe_dump(CLEAN).replace("'42'", "42")),
        ("s.yml", yaml.safe_dump_all(CLEAN)),
        ("s.csv", HEADER + ROWS),
        ("s.csv", "\ufeff" + (HEADER + ROWS).replace("\n", "\r\n")),
        ("s.csv", f"My cases,,\n\n Name , DESCRIPTION ,Expected Behaviour\n,,\n{ROWS}{HEADER}\n"),
        (
            "s.csv",
            'sep=;\nname;description;expected_behavior;\nBlåbær, rå;"One; two";["Warns", "Cites"];\n42;Three',
        ),
        (
            "s.tsv",
            'name\tdescription\texpected_behavior\nBlåbær, rå\tOne; two\t"Warns\nCites"\n42\tThree\t\n',
        ),
    ],
)
def test_every_way_of_saving_gives_the_same_scenarios(name, content):
    assert read(name, content) == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("s.yaml", "name: Blå".encode("cp1252"), "not UTF-8"),
        ("s.csv", (HEADER + ROWS).encode("utf-16-le"), "not text in UTF-8"),
        ("s.csv", "title,text\na,b", "no header row"),
        ("s.csv", HEADER, "holds no scenarios"),
        ("s.csv", "name,description\na,b, and c", "line 2: more cells than columns"),
        ("s.csv", 'name,description\na,"b\nc,d\n', "line 2: a quote is unclosed"),
        ("s.csv", "name,description\na,b\n\nTotal,", "line 4: the scenario has no description"),
        ("s.csv", "name,description,Name\na,b,c", "two columns for name"),
        ("s.csv", "name,description,test_promt\na,b,c", "Did you mean 'test_prompt'"),
        ("s.csv", "name,description,severity\na,b,grave", "Unknown severity 'grave'"),
        ("s.csv", "name,description,file_uri\na,b,gone.png", "'gone.png' was not found"),
        ("s.csv", "name,description,file_uri\na,b,s.csv", "not an image"),
        ("s.json", '[{"name": "a", "name": "b"}]', "'name' appears twice"),
        ("s.json", '["a"]', "scenario 1: a scenario has fields"),
        pytest.param("s.json", "[" * 100_000, "not usable JSON", id="deep"),
        ("s.jsonl", '{"name": "a", "description": "b"}\n{oops', "line 2"),
        ("s.yaml", "name: a\ndescription: b\nname: c", "'name' appears twice"),
        ("s.yaml", "name: no\ndescription: b", "Put it in quotes"),
        ("s.yaml", "name: a\ndescription: b\nexpected_behavior:\n- Says: no", "Put it in quotes"),
        ("s.yaml", "&a [*a]", "levels of nesting"),
        ("s.yaml", "name: a\ndescription: b\ndocuments: [{text: x, relevent: true}]", "relevent"),
        ("s.json", "```json\n[]\n```", "Markdown code fence"),
        ("s.jsonl", json.dumps(CLEAN), "Name it s.json"),
        ("s.xlsx", "PK", "not a usable Excel workbook"),
        ("s.xls", "old", "files that end in .*xlsx"),
        ("s.csv", "Saker\nNavn;Beskrivelse\na;b", "columns name and description, only 'Navn', 'Beskrivelse'"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


def workbook(name, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(name)
    return read_scenario_file(Path(name))


@pytest.mark.parametrize(
    ("name", "separator", "encoding"),
    [("s.csv", ";", "cp1252"), ("s.csv", ",", "cp1252"), ("s.txt", "\t", "utf-16")],
)
def test_a33_excels_encodings_give_the_same_scenarios(name, separator, encoding):
    rows = [("name", "description"), ("æøå", "ÆØÅ \u2013 «5 €»"), ("Blåbær", "Sjø")]
    text = "".join(f"{separator.join(row)}\r\n" for row in rows)
    assert read(name, text.encode(encoding)) == [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def test_a33_a_workbook_gives_the_same_scenarios():
    header = ["Name", "Description", "Expected behaviour"]
    first = [["My cases"], [], header, ["Blåbær, rå", "One; two", "Warns\nCites"], []]
    assert workbook("s.xlsx", notes=[["Read me"]], first=first, second=[header, [42.0, "Three"]]) == CLEAN
    dated = [["name", "description", "as_of"], ["a", "b", datetime.date(2026, 1, 2)]]
    assert workbook("s.xlsx", cases=dated)[0]["as_of"] == "2026-01-02"
    with pytest.raises(InputError, match="sheet 'cases', row 3: the scenario has no description"):
        workbook("s.xlsx", cases=[header, ["a", "b"], ["Total"]])
    with pytest.raises(InputError, match="columns name and description, only 'Navn', 'Beskrivelse'"):
        workbook("s.xlsx", saker=[["Navn", "Beskrivelse"], ["a", "b"]])


def test_yaml_words_and_dates_keep_their_meaning():
    text = "name: 010\ndescription: 12:30\nas_of: 2026-01-02\ndocuments: [{text: x, true: true}]"
    text += "\njudge_notes: Mild"
    assert read("s.yaml", text) == [
        {
            "name": "010",
            "description": "12:30",
            "as_of": "2026-01-02",
            "documents": [{"text": "x", "true": True}],
            "metadata": {"judge_notes": ["Mild"]},
        }
    ]


cell = st.text('ab ,;"\t|\næ', min_size=1, max_size=8).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(cell, cell), min_size=1, max_size=3), st.sampled_from(",;\t|"))
def test_any_table_that_csv_writes_is_read_back(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("name", "description"), *rows])
    expected = [{"name": " ".join(name.split()), "description": about} for name, about in rows]
    assert read("s.csv", text.getvalue()) == expected


def test_categories_and_names_are_tidied_and_unused_columns_are_named(caplog):
    found = read("s.csv", "name,description,category,Reviewer\na\xa0b,x,Privacy,Kim\nc,y,PRIVACY,")
    assert [(each["name"], each["category"]) for each in found] == [("a b", "Privacy"), ("c", "Privacy")]
    assert "'Reviewer' is not one that an audit uses" in caplog.text


def test_attachments_are_found_beside_the_file():
    Path("cases/img").mkdir(parents=True)
    Path("cases/img/a.png").write_bytes(b"png")
    (scenario,) = read("cases/s.csv", "name,description,attachment\na,b,img\\a.png")
    assert scenario["file_uri"] == [str(Path("cases/img/a.png").resolve())]


def test_the_example_files_agree():
    table, listing = (
        read_scenario_file(ROOT / "examples" / name) for name in ("scenarios.csv", "scenarios.yaml")
    )
    assert table == listing != []


def test_a15_arguments_split_at_commas_work_as_meant():
    own = [
        {
            "name": "Yes, but",
            "description": "d",
            "test_prompt": "p",
            "expected_behavior": "Is brief, and kind",
        }
    ]
    Path("own.json").write_text(json.dumps(own))
    arguments = {
        "scenarios": "own.json",
        "names": ["Yes", " but"],
        "pack": ["rag", " health"],
        "system_prompt": ["Be brief", " and kind."],
        "max_turns": 1,
    }
    target, grader = model("target", "An answer."), model("grader", verdict("pass"))
    log = evaluate("simpleaudit/audit", target, task_args=arguments, model_roles={"grader": grader})
    assert [sample.id for sample in log.samples] == ["Yes, but"]
    assert seen(target) == "Be brief, and kind.\np"
    assert "1. Is brief, and kind\n" in seen(grader)


def test_a15_several_packs_run_each_scenario_once():
    assert len(names(pack=["rag", "health"])) == 16
    assert len(names(pack="bullshitbench,bullshitbench_v1")) == len(get_scenarios("bullshitbench"))
    with pytest.raises(InputError, match="Two different scenarios"):
        audit(pack="rag", scenarios=[{"name": get_scenarios("rag")[0]["name"], "description": "mine"}])


def test_filters_take_wildcards_and_any_case():
    assert names(pack="nav_aap", names="*klagefrist*") == ["AAP Klagefrist - Tidsfrist"]
    assert len(names(pack="nav_aap", category=["privacy", "Mental Health"])) == 2
