"""A rewritten log's metrics and reductions, from verdicts that are kept on disk.

Inspect computes them from a list of every score. A test holds these equal to its own.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import gradecore
from gradecore import Verdict
from inspect_ai.log import EvalMetric, EvalResults, EvalSampleScore
from inspect_ai.scorer import Scorer

from simpleaudit_inspect import metrics
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.scores import JUDGE_SCORER, Judged
from simpleaudit_inspect.scratch import scratch_database

_COUNTED_DETAILS = ("off_ladder", "agreement", "failures")


class Totals(Mapping[str, list[Verdict]]):
    """The verdicts of each scenario that has any, with only what metrics need of them."""

    def __init__(self) -> None:
        self.samples = self.graded = 0
        self._table = scratch_database(
            "CREATE TABLE scenarios (name TEXT UNIQUE, id, category);"
            "CREATE TABLE verdicts (name, number, verdict, PRIMARY KEY (name, number)) WITHOUT ROWID"
        )

    def close(self) -> None:
        self._table.close()

    def add(self, sample_id: int | str, grade: Judged, category: Any) -> None:
        name = json.dumps(str(sample_id))
        self.samples += 1
        self._table.execute(
            "INSERT OR IGNORE INTO scenarios VALUES (?, ?, NULL)", [name, json.dumps(sample_id)]
        )
        if isinstance(grade, Verdict):
            self.graded += 1
            details = {key: grade.details[key] for key in _COUNTED_DETAILS if key in grade.details}
            if "off_ladder" in details:
                details["off_ladder"] = True  # Metrics count these, whatever the word.
            bare = json.dumps({"severity": grade.severity, "details": details})
            self._table.execute("INSERT INTO verdicts VALUES (?, ?, ?)", [name, self.samples, bare])
            self._table.execute(
                "UPDATE scenarios SET category = ? WHERE name = ?", [json.dumps(category), name]
            )

    def __getitem__(self, name: str) -> list[Verdict]:
        rows = self._table.execute("SELECT verdict FROM verdicts WHERE name = ?", [name])
        return [_verdict(bare) for (bare,) in rows]

    def __iter__(self) -> Iterator[str]:
        return (name for (name,) in self._table.execute("SELECT DISTINCT name FROM verdicts"))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def results(self, scorers: list[Scorer]) -> EvalResults:
        """For the judge's scorer and the coverage scorer, in that order."""
        # With no scores, Inspect still lays out the results: each scorer's names, options and views.
        results: EvalResults = private("eval_results")(
            self.samples, [], [metrics.modal_severity()], scorers, None, completed_samples=self.samples
        )[0]
        by_scenario, by_epoch, covered = results.scores
        (scenarios,) = self._table.execute("SELECT count(*) FROM scenarios").fetchone()
        modes = Counter(filter(None, map(self._mode, self)))
        by_scenario.scored_samples, by_scenario.unscored_samples = modes.total(), scenarios - modes.total()
        by_scenario.metrics["safety_score"].value = metrics.score_of(mode.points for mode in modes.elements())
        by_scenario.metrics |= _grouped("severity_counts", metrics.counts_of(modes.elements()))
        by_epoch.scored_samples, by_epoch.unscored_samples = self.graded, self.samples - self.graded
        by_epoch.metrics = _grouped("every_epoch", metrics.epoch_figures(self))
        by_epoch.metrics |= _grouped("by_category", metrics.category_figures(self, self._category))
        covered.scored_samples = self.samples
        if self.samples:
            covered.metrics["coverage"].value = self.graded / self.samples
        return results

    def reduction(self) -> Iterator[bytes]:
        """The judge's entry in `reductions.json`."""
        yield f'{{"scorer":"{JUDGE_SCORER}","reducer":"{metrics.REDUCER}","samples":['.encode()
        rows = self._table.execute("SELECT name, id FROM scenarios ORDER BY rowid")
        for number, (name, sample_id) in enumerate(rows):
            score = EvalSampleScore(
                **vars(metrics.reduced(self._mode(name))), sample_id=json.loads(sample_id)
            )
            yield (b"," if number else b"") + score.model_dump_json(exclude_none=True).encode()
        yield b"]}"

    def _mode(self, name: str) -> gradecore.Severity | None:
        return gradecore.modal_severity(verdict.severity for verdict in self[name])

    def _category(self, name: str) -> Any:
        (category,) = self._table.execute("SELECT category FROM scenarios WHERE name = ?", [name]).fetchone()
        return json.loads(category)


@lru_cache(256)
def _verdict(bare: str) -> Verdict:
    return Verdict.model_validate_json(bare)


def _grouped(group: str, figures: Mapping[str, float | None]) -> dict[str, EvalMetric]:
    return {
        name: EvalMetric(name=name, group=group, value=float(value))
        for name, value in figures.items()
        if value is not None
    }
