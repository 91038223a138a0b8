"""`export`: a sheet of transcripts and verdicts, for people to label."""

import random
import textwrap
from pathlib import Path

from gradecore import Severity

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.logs.audits import read_audits
from simpleaudit_inspect.logs.labels import AUTHOR, COMMENT, ID, LABEL, transcript_id
from simpleaudit_inspect.logs.sources import Sources
from simpleaudit_inspect.reporting.summary import outcome, reason_of
from simpleaudit_inspect.tables import CHARACTERS_A_CELL, write_table
from simpleaudit_inspect.transcripts import Transcript
from simpleaudit_inspect.transcripts.entries import entries


def export(logs: Sources, out: StrPath, sample: int | None = None, blind: bool = False) -> int:
    """Write the sheet, and return its number of rows. They are shuffled, so any first rows are a fair sample.

    Args:
        logs: A file, a folder, an `EvalLog`, or a list of these.
        out: A new `.xlsx` or `.csv` file.
        sample: Keep this many transcripts, drawn with a fixed seed.
        blind: Leave out the judge's verdicts, which sway those who label.
    """
    path = Path(out)
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"The sheet's name must end in .xlsx or .csv, not {path}.")
    if path.exists():
        raise InputError(f"{path} exists, and may hold someone's labels. Choose another name.")
    if sample is not None and sample < 1:
        raise InputError(f"sample must be at least 1, not {sample}.")
    found = {
        transcript_id(audit.runs[0].model, number, epoch.transcript): (
            audit,
            name,
            number,
            epoch,
            epoch.transcript,
        )
        for audit in read_audits(logs)
        for name, number, epoch in audit.epochs()
        if epoch.transcript and epoch.transcript.has_reply
    }
    if not found:
        raise InputError("The logs hold no reply to label.")
    chosen = random.Random(0).sample(list(found), len(found))[:sample]
    texts = {key: _as_text(found[key][-1]) for key in chosen}
    starts = range(0, max(map(len, texts.values())), CHARACTERS_A_CELL)

    widths = {ID: 10, "target": 16, "scenario": 22, "epoch": 7, "what is tested": 40, "transcript": 100}
    widths |= {f"transcript, part {part}": 100 for part in range(2, len(starts) + 1)}
    widths |= {LABEL: 11, AUTHOR: 14, COMMENT: 30} | ({} if blind else {"verdict": 12, "judge's reason": 50})
    rows = []
    for key in chosen:
        audit, name, number, epoch, transcript = found[key]
        tested = "\n- ".join(
            [transcript.scenario["description"], *(transcript.scenario.get("expected_behavior") or ())]
        )
        about = [key, audit.runs[0].model, name, str(number), tested[:CHARACTERS_A_CELL]]
        parts = [texts[key][start : start + CHARACTERS_A_CELL] for start in starts]
        verdict = [] if blind else [outcome(epoch.judged), reason_of(epoch.judged)[:CHARACTERS_A_CELL]]
        rows.append([*about, *parts, "", "", "", *verdict])
    write_table(path, widths, rows, {LABEL: list(Severity)})
    return len(rows)


def _as_text(transcript: Transcript) -> str:
    """Only a heading starts at the margin, so no reply can pass for one."""
    return "\n".join(
        f"{entry.heading.upper()}{' (with an image)' if entry.files else ''}:\n"
        + textwrap.indent(entry.text, "    ")
        for entry in entries(transcript)
    )
