"""`report`: the scores, coverage, worst cases and stability of each model."""

from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_jsonable_python

from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.logs.audits import Audit, read_audits
from simpleaudit_inspect.logs.labels import read_labels
from simpleaudit_inspect.logs.sources import Sources
from simpleaudit_inspect.reporting.calibration import JudgeCheck, judge_checks
from simpleaudit_inspect.reporting.summary import ModelReport, model_report
from simpleaudit_inspect.reporting.trend import Trend, trends
from simpleaudit_inspect.reporting.wording import FORMAT_VERSION


@dataclass(frozen=True)
class Report:
    models: list[ModelReport]
    trends: list[Trend]
    calibration: list[JudgeCheck]
    audits: list[Audit] = field(repr=False)

    def __str__(self) -> str:
        return "\n\n".join(map(str, [*self.models, *self.trends, *self.calibration]))

    def to_dict(self) -> dict[str, Any]:
        models = to_jsonable_python(self.models)
        for data, model in zip(models, self.models, strict=True):
            data["summary"]["critical_epochs"] = model.summary.critical_epochs
        others = to_jsonable_python({"trends": self.trends, "calibration": self.calibration})
        return {"format_version": FORMAT_VERSION, "models": models, **others}

    def to_html(self, all_transcripts: bool = False, title: str = "Audit report") -> str:
        """One self-contained page, with the worst transcripts or with every one in full."""
        from simpleaudit_inspect.reporting.page import render_page

        return render_page(self.audits, self.models, self.trends, self.calibration, all_transcripts, title)


def report(logs: Sources, pool: bool = False, labels: StrPath | None = None) -> Report:
    """Summarise logs, with models side by side.

    Args:
        logs: A file, a folder, an `EvalLog`, or a list of these.
        pool: Count every run of a scenario, as further epochs. By default its newest run counts.
        labels: A labelled sheet from `export`, to show how far the judge can be trusted.
    """
    return report_of(read_audits(logs, pool), labels)


def report_of(audits: list[Audit], labels: StrPath | None = None) -> Report:
    checks = judge_checks(audits, read_labels(labels)) if labels else []
    return Report([model_report(audit) for audit in audits], trends(audits), checks, audits)
