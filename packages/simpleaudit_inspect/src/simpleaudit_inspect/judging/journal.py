"""Finished grades, kept on disk until their job is done, so that an interrupted job resumes."""

import hashlib
import json
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

from gradecore import Cause, Reward, Ungraded, parse_grade
from platformdirs import user_cache_path

from simpleaudit_inspect.scores import Judged
from simpleaudit_inspect.scratch import scratch_database

_VERSION = 1


class Journal:
    """A context manager. The file is removed when its block ends without an exception."""

    def __init__(self, job: Any) -> None:
        """`job` is any JSON data that differs between jobs which must not share grades."""
        self.path = user_cache_path("simpleaudit-inspect") / f"grades-v{_VERSION}-{_digest(job)}.jsonl"
        self._is_empty = True

    def __enter__(self) -> Self:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._file = self.path.open("a+b")
        # Where the grades of earlier attempts at the job are in the file.
        self._places = scratch_database("CREATE TABLE places (question TEXT PRIMARY KEY, place)")
        self._file.seek(place := 0)
        for line in self._file:
            with suppress(ValueError):  # A kill may have cut a line.
                self._places.execute("REPLACE INTO places VALUES (?, ?)", [json.loads(line)[0], place])
            place += len(line)
        self._is_empty = not self._places.total_changes
        self._file.write(b"\n")
        return self

    def __exit__(
        self, kind: type[BaseException] | None, _: BaseException | None, __: TracebackType | None
    ) -> None:
        self._file.close()
        self._places.close()
        if kind is None or self._is_empty:
            self.path.unlink(missing_ok=True)

    def recall(self, question: Any) -> Judged | None:
        if not self._places.total_changes:
            return None
        found = self._places.execute("SELECT place FROM places WHERE question = ?", [_digest(question)])
        if not (place := found.fetchone()):
            return None
        self._file.seek(*place)
        grade = parse_grade(json.loads(self._file.readline())[1])
        return None if isinstance(grade, Reward) else grade

    def record(self, question: Any, grade: Judged) -> None:
        if isinstance(grade, Ungraded) and grade.cause is Cause.JUDGE_FAILED:
            return  # Worth asking again.
        self._is_empty = False
        self._file.write(json.dumps([_digest(question), grade.model_dump(mode="json")]).encode() + b"\n")
        self._file.flush()


def _digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]
