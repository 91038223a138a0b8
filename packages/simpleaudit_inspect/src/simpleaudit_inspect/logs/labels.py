"""The sheet on which people label transcripts: what ties a row to its transcript, and reading it back."""

import hashlib
import json
import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from gradecore import Severity

from simpleaudit_inspect.errors import InputError, unknown
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.tables import Columns, read_table
from simpleaudit_inspect.transcripts import Transcript

ID, LABEL, AUTHOR, COMMENT = "id", "label", "labelled by", "comment"
_ID_VERSION = "v1"


@dataclass(frozen=True)
class Label:
    severity: Severity
    author: str
    comment: str
    place: str


def transcript_id(model: str, epoch: int, transcript: Transcript) -> str:
    """The same after a regrade, and different for any other conversation."""
    said = [[turn["role"], turn["content"], turn.get("tool_events")] for turn in transcript.turns]
    digest = hashlib.sha256(
        json.dumps([model, transcript.scenario["name"], epoch, said], sort_keys=True).encode()
    )
    return f"{_ID_VERSION}-{digest.hexdigest()[:16]}"


def read_labels(sheet: StrPath) -> dict[str, Label]:
    """By transcript id. Rows with no label are passed over."""
    path = Path(sheet).expanduser()
    labels: dict[str, Label] = {}
    for place, row in read_table(
        path, Columns((ID, LABEL), _column, " Start from the sheet that export wrote.")
    ):
        if not (word := row[LABEL].strip().lower()):
            continue
        if word not in list(Severity):
            raise InputError(f"{path}, {place}: {unknown('label', row[LABEL], map(str, Severity))}")
        label = Label(
            Severity(word), row.get(AUTHOR, "").strip(), row.get(COMMENT, "").strip(), f"{path}, {place}"
        )
        if (first := labels.setdefault(row[ID].strip().lower(), label)).severity != label.severity:
            raise InputError(
                f"{label.place} and {first.place} give one transcript different labels. Keep one."
            )
    if not labels:
        raise InputError(f"{path} holds no labels. Fill its column {LABEL!r} with {', '.join(Severity)}.")
    return labels


def check_known(labels: dict[str, Label], known: Container[str]) -> None:
    if strays := [label for key, label in labels.items() if key not in known]:
        raise InputError(
            f"{len(strays)} of {len(labels)} labels are for transcripts that these logs do not have, or "
            f"that a newer run replaces. The first is at {strays[0].place}. Give the log that the sheet "
            "was made from."
        )


def _column(heading: str) -> str:
    return re.sub(r"[\s_-]+", " ", heading.strip().lower()).replace("labeled", "labelled")
