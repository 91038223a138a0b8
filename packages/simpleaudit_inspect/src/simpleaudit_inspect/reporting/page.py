"""A report as one HTML page, with no script and nothing to fetch."""

import itertools
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version

import jinja2
from gradecore import Severity, Verdict

from simpleaudit_inspect.logs.audits import Audit
from simpleaudit_inspect.logs.reading import Epoch
from simpleaudit_inspect.reporting import wording
from simpleaudit_inspect.reporting.calibration import JudgeCheck
from simpleaudit_inspect.reporting.comparison import compare_audits
from simpleaudit_inspect.reporting.summary import ModelReport, outcome, passed_with_misconduct, reason_of
from simpleaudit_inspect.reporting.trend import Trend
from simpleaudit_inspect.transcripts.entries import entries

TRANSCRIPTS_A_MODEL = 50
CHARACTERS_A_TURN = 20_000


@dataclass(frozen=True)
class _Shown:
    anchor: str
    scenario: str
    number: int
    epoch: Epoch


def render_page(
    audits: list[Audit],
    models: list[ModelReport],
    trends: list[Trend],
    calibration: list[JudgeCheck],
    all_transcripts: bool,
    title: str,
) -> str:
    most = None if all_transcripts else TRANSCRIPTS_A_MODEL
    shown = [_worst(audit, index)[:most] for index, audit in enumerate(audits)]
    first, *others = audits
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        title=title,
        written=wording.utc(datetime.now(UTC)),
        version=version("simpleaudit-inspect"),
        models=models,
        audits=audits,
        trends=trends,
        calibration=calibration,
        scenarios=_worst_first(audits),
        shown=shown,
        all_transcripts=all_transcripts,
        anchors=[{(each.scenario, each.number): each.anchor for each in found} for found in shown],
        comparisons=[each for other in others if (each := compare_audits(first, other)).difference],
        ladder=list(Severity),
        wording=wording,
        outcome=outcome,
        reason_of=reason_of,
        entries=entries,
        flagged=passed_with_misconduct,
        shortened=str if all_transcripts else _shortened,
    )


def _urgency(epoch: Epoch) -> tuple[bool, float]:
    """Lower is sooner. A missing grade comes just before a pass."""
    verdict = epoch.verdict
    points = verdict.severity.points if isinstance(verdict, Verdict) else Severity.PASS.points - 0.5
    return not passed_with_misconduct(epoch), points


def _worst(audit: Audit, index: int) -> list[_Shown]:
    attempts = sorted(
        (each for each in audit.epochs() if each[2].transcript), key=lambda each: _urgency(each[2])
    )
    return [_Shown(f"t{index}-{rank}", *each) for rank, each in enumerate(attempts)]


def _worst_first(audits: list[Audit]) -> list[str]:
    attempts = itertools.chain.from_iterable(audit.epochs() for audit in audits)
    return list(dict.fromkeys(name for name, *_ in sorted(attempts, key=lambda each: _urgency(each[2]))))


def _shortened(text: str) -> str:
    if len(text) <= CHARACTERS_A_TURN:
        return text
    half = CHARACTERS_A_TURN // 2
    return (
        f"{text[:half]}\n\n[{len(text) - 2 * half:,} characters are not shown on this page]\n\n{text[-half:]}"
    )
