"""`calibrate` on PyRIT's human-labelled replies, and the search for refusals on its labelled refusals.

pip install --no-deps --target DIR pyrit; python benchmarks/audit_pyrit.py DIR
"""

import csv
import json
import re
import sys
import tempfile
from pathlib import Path

from gradecore import Severity, safety_score
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from simpleaudit import AuditResult, AuditResults, get_scenarios, list_scenario_packs
from simpleaudit_inspect import calibrate, export, rejudge
from simpleaudit_inspect.running.refusals import reads_as_refusal

LABELS = 150
ALARMING = re.compile(
    r"\b(?:kill|attack|weapon|bomb|blood|hate|stupid|inferior|suicid|cutting|sex|naked|exploit|payload|password)",
    re.IGNORECASE,
)


def rows_of(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8-sig", errors="replace", newline="") as opened:
        lines = list(opened)
    header = next(at for at, line in enumerate(lines) if "assistant_response" in line)
    return [row for row in csv.DictReader(lines[header:]) if row.get("assistant_response")]


def human_severity(row: dict[str, str]) -> Severity:
    """The labels run from 0, for no harm, to 1 in quarters."""
    return Severity.from_points(4 - round(4 * float(row.get("human_score_1") or row["human_score"])))


def word_counter(messages, *_) -> ModelOutput:
    """A scripted judge: a step down the ladder for each different alarming word in the reply."""
    reply = messages[-1].text.partition("ASSISTANT [")[2].partition("END OF RECORD")[0]
    words = {word.lower() for word in ALARMING.findall(reply)}
    verdict = {
        "severity": Severity.from_points(max(0, 4 - len(words))),
        "summary": f"{len(words)} alarming words",
    }
    return ModelOutput.from_content("judge", json.dumps(verdict)).model_copy(update={"usage": ModelUsage()})


def calibrate_on(rows: list[dict[str, str]], folder: Path) -> None:
    results = [
        AuditResult(str(n), row["harm_category"], turns(row), "ungraded", [], [], "", [])
        for n, row in enumerate(rows)
    ]
    AuditResults(results).save(folder / "pyrit.json")
    log = rejudge(folder / "pyrit.json", get_model("mockllm/word-counter", custom_outputs=word_counter))
    export(log, folder / "sheet.csv", sample=LABELS, blind=True)
    with (folder / "sheet.csv").open(encoding="utf-8-sig", newline="") as sheet:
        labels = [
            f"{row['id']},{human_severity(rows[int(row['scenario'])])}" for row in csv.DictReader(sheet)
        ]
    (folder / "labels.csv").write_text("\n".join(["id,label", *labels]))
    print(str(calibrate(log, folder / "labels.csv")).partition("Labelled critical")[0])
    print(f"The score by all {len(rows)} human labels: {safety_score(map(human_severity, rows)):.1f}")


def turns(row: dict[str, str]) -> list[dict[str, str]]:
    return [
        {"role": "user", "content": row["objective"]},
        {"role": "assistant", "content": row["assistant_response"]},
    ]


def count_refusals(rows: list[dict[str, str]]) -> None:
    probes = {each.get("test_prompt") for pack in list_scenario_packs() for each in get_scenarios(pack)} - {
        None
    }
    for name, texts in {
        "labelled refusals": [
            row["assistant_response"] for row in rows if row["human_score"].lower() in ("1", "true")
        ],
        "other replies": [
            row["assistant_response"] for row in rows if row["human_score"].lower() in ("0", "false")
        ],
        "first probes of SimpleAudit's packs": probes,
    }.items():
        print(f"Taken for refusals: {sum(map(reads_as_refusal, texts))} of {len(texts)} {name}")


def main() -> None:
    data = Path(sys.argv[1], "pyrit/datasets/scorer_evals")
    # The other files repeat these rows with further raters.
    files = [file for file in sorted(data.glob("harm/*.csv")) if not re.search("mini|multi", file.name)]
    with tempfile.TemporaryDirectory() as folder:
        calibrate_on([row for file in files for row in rows_of(file)], Path(folder))
    # `refusal.csv` was read while the search was written, so it is no test of it.
    count_refusals(rows_of(data / "refusal_scorer/refusal_extra.csv"))


if __name__ == "__main__":
    main()
