"""What `rejudge` and `robustness` share: one log, a judge, its graders, a journal and a progress bar."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from inspect_ai.model import GenerateConfig, Model, get_model
from tqdm.auto import tqdm

from simpleaudit_inspect.errors import InputError, explain
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.inspect_private import private
from simpleaudit_inspect.judging.journal import Journal
from simpleaudit_inspect.judging.judges import Judge, load_judge
from simpleaudit_inspect.judging.panel import Panel
from simpleaudit_inspect.logs.formats import open_log
from simpleaudit_inspect.logs.reading import judge_options, read_log
from simpleaudit_inspect.logs.sources import Stored, one_stored
from simpleaudit_inspect.scores import reward_of
from simpleaudit_inspect.transcripts import Json

TRANSIENT_RETRIES = 3

Graders = str | Model | Sequence[str | Model]
JudgeChoice = StrPath | Json | None


@dataclass(frozen=True)
class JudgingJob:
    source: Stored
    samples: int
    judge: Judge
    graders: list[Model]

    @contextmanager
    def judging(self, command: str, total: int) -> Iterator[tuple[Panel, "tqdm[Any]"]]:
        """A panel whose grades outlive an interrupt, and a bar for `total` of them."""
        graders = [
            [str(m), m.api.base_url, m.config.model_dump_json(exclude={"max_connections"})]
            for m in self.graders
        ]
        path = Path(self.source if isinstance(self.source, Path) else self.source.location).resolve()
        with (
            Journal([command, str(path), self.judge.spec, graders]) as journal,
            tqdm(total=total, desc=command, unit="grade", disable=None, leave=False) as progress,
        ):
            yield Panel(self.judge, self.graders, journal), progress


def open_job(log: StrPath, grader: Graders, judge: JudgeChoice, max_connections: int | None) -> JudgingJob:
    if max_connections is not None and max_connections < 1:
        raise InputError(f"max_connections must be at least 1, not {max_connections}.")
    source = one_stored(log)
    samples, chosen = survey(source, judge)
    return JudgingJob(source, samples, chosen, _models(grader, max_connections))


def survey(source: Stored, judge: JudgeChoice) -> tuple[int, Judge]:
    """Count the samples, which finds a damaged one before any call is paid for, and choose the judge.

    With no `judge`: the log's own; else `conduct` if it holds a verifier's rewards; else the default.
    """
    samples, has_rewards = 0, False
    with open_log(source) as raw:
        own = judge_options(raw.header["eval"])
        for sample in raw.samples:
            samples += 1
            has_rewards = has_rewards or reward_of(sample.get("scores") or {}) is not None
    if not samples:
        raise InputError(f"Nothing to judge. {raw.location}: {read_log(source).gap}.")
    if judge is None:
        judge = "conduct" if own is None and has_rewards else (own or {}).get("judge")
        if isinstance(judge, str) and Path(judge).suffix:  # Someone else's log must not pick a file to send.
            raise InputError(f"The log was graded with the judge file {judge}. Name the judge with --judge.")
    return samples, replace(load_judge(judge), json_format=(own or {}).get("json_format") is not False)


def _models(graders: Graders, max_connections: int | None) -> list[Model]:
    models: list[Model] = []
    for grader in [graders] if isinstance(graders, str | Model) else graders:
        try:
            # The forms of Inspect's own --model-role: a name, names with commas, or a mapping with settings.
            parse = private("parse_model_role_cli_args")
            parsed = parse((f"grader={grader}",))["grader"] if isinstance(grader, str) else grader
            for each in [parsed] if isinstance(parsed, str | Model) else parsed:
                models.append(get_model(role="grader", default=get_model(each, memoize=False)))
        except Exception as error:  # A provider may raise anything: for a missing key, package or setting.
            raise InputError(f"Cannot use the grader {grader}: {explain(error)}") from None
    if not models:
        raise InputError("No grader was given.")
    for model in models:
        settings = GenerateConfig(max_connections=max_connections)
        # Inspect would retry an unreachable grader for ever. Rate limits are still waited out.
        model.config = (
            GenerateConfig(max_transient_retries=TRANSIENT_RETRIES).merge(model.config).merge(settings)
        )
    return sorted(models, key=str)
