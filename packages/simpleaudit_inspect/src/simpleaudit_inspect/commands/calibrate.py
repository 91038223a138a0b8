"""`calibrate`: the judge's verdicts against people's labels."""

from dataclasses import dataclass
from typing import Any

from pydantic_core import to_jsonable_python

from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.logs.audits import read_audits
from simpleaudit_inspect.logs.labels import read_labels
from simpleaudit_inspect.logs.sources import Sources
from simpleaudit_inspect.reporting.calibration import JudgeCheck, judge_checks
from simpleaudit_inspect.reporting.wording import FORMAT_VERSION


@dataclass(frozen=True)
class Calibration:
    models: list[JudgeCheck]

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.models))

    def to_dict(self) -> dict[str, Any]:
        return {"format_version": FORMAT_VERSION, **to_jsonable_python(self)}


def calibrate(logs: Sources, labels: StrPath) -> Calibration:
    """Measure the judge against a labelled sheet from `export`, and correct the score for its errors."""
    return Calibration(judge_checks(read_audits(logs), read_labels(labels)))
