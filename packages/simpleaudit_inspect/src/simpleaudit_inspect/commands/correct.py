"""`correct`: people's labels in place of the verdicts that they contradict, in a new log."""

from datetime import UTC, datetime
from pathlib import Path

from gradecore import Verdict
from inspect_ai.event import ScoreEditEvent
from inspect_ai.scorer import ScoreEdit

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.logs.labels import AUTHOR, check_known, read_labels, transcript_id
from simpleaudit_inspect.logs.reading import read_log
from simpleaudit_inspect.logs.rewriting import Revision, new_log_path, rewrite_log
from simpleaudit_inspect.logs.sources import one_stored
from simpleaudit_inspect.scores import JUDGE_SCORER, NOT_JUDGED, judge_score_of, score_data, with_edits
from simpleaudit_inspect.transcripts import Json


def correct(log: StrPath, labels: StrPath, by: str | None = None, out: StrPath | None = None) -> Path:
    """Apply a labelled sheet from `export`, and return the path of the new log.

    Args:
        log: The log that the sheet was made from, or a regrade of it. It is never changed.
        labels: The sheet. A row's `comment` is recorded as the reason for its correction.
        by: Who is named for the rows that have no `labelled by`.
        out: Where to write. By default `NAME.corrected.eval` beside the log.
    """
    source, given = one_stored(log), read_labels(labels)
    destination, read = new_log_path(source, out, "corrected"), read_log(source)
    places = {
        transcript_id(read.model, number, epoch.transcript): (name, number)
        for name, number, epoch in read.epochs()
        if epoch.transcript
    }
    # A sheet may span several logs, which are corrected one by one.
    own = {key: label for key, label in given.items() if key in places}
    check_known(own or given, places)
    edits: dict[tuple[str, int], Json] = {}
    for key, label in own.items():
        name, number = places[key]
        verdict = read.samples[name][number].verdict
        if (
            isinstance(verdict, Verdict)
            and verdict.severity is label.severity
            and "off_ladder" not in verdict.details
        ):
            continue
        if not (author := label.author or (by or "").strip()):
            raise InputError(
                f"{label.place} corrects a verdict, so it needs a name: fill {AUTHOR!r}, or give --by."
            )
        provenance = {
            "author": author,
            "reason": label.comment or None,
            "timestamp": datetime.now(UTC).isoformat(),
        }
        edits[name, number] = {"value": label.severity.points, "provenance": provenance}

    async def revise(sample: Json) -> Revision:
        score = dict(judge_score_of(sample) or score_data(NOT_JUDGED))
        if not (edit := edits.get((str(sample["id"]), sample["epoch"]))):
            return Revision(score)
        event = ScoreEditEvent(score_name=JUDGE_SCORER, edit=ScoreEdit.model_validate(edit))
        return Revision(with_edits(score, [edit]), [event])

    rewrite_log(source, destination, revise)
    return destination
