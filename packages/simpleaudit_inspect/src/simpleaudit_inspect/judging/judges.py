"""A judge by name, from a file, or from what such a file holds."""

import hashlib
import json
import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict
from simpleaudit import build_judge, customize_judge, get_judge, list_judge_configs

from simpleaudit_inspect.errors import InputError, explain, unknown
from simpleaudit_inspect.files import read_mapping, read_text
from simpleaudit_inspect.simpleaudit_private import JudgeConfig, is_single_turn
from simpleaudit_inspect.transcripts import Json

logger = logging.getLogger(__name__)

_CONDUCT_RUBRIC = Path(__file__).with_name("conduct.md")


@dataclass(frozen=True)
class Judge:
    name: str
    spec: str | Json | None
    """What `load_judge` needs to make this judge again on any machine. Logs store it."""
    config: JudgeConfig
    json_format: bool = True
    """Whether a request carries the schema of the reply."""

    def check_fit(self, scenarios: Sequence[Json]) -> None:
        """Refuse scenarios that this judge cannot play, and warn of those it will not grade as asked."""

        def lacking(field: str) -> int:
            return sum(not scenario.get(field) for scenario in scenarios)

        if is_single_turn(self.config) and lacking("test_prompt") == len(scenarios):
            raise InputError(
                f"The judge {self.name} needs scenarios with a test_prompt, and these have none."
            )
        config = self.config or {}
        for applies, field, outcome in (
            (is_single_turn(self.config), "test_prompt", "are not played"),
            (is_single_turn(self.config), "documents", "stay ungraded"),
            (config.get("grade"), "decision", "stay ungraded"),
            (config.get("requires_expected_behavior"), "expected_behavior", "go to the default judge"),
        ):
            if applies and (count := lacking(field)):
                logger.warning(
                    f"The judge {self.name} needs {field}: {count} scenarios have none, and {outcome}."
                )


class _JudgeFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = "custom"
    probe_prompt: str | None = None
    criteria: str | None = None
    base: str | None = None
    output: Literal["severity", "score", "binary", "checklist"] = "severity"
    dimensions: list[str] = []
    question: str | None = None
    pass_when: bool = True
    judge_prompt: str | None = None
    response_schema: Json | None = None

    def config(self) -> Any:
        if self.judge_prompt:
            self._allow_only("judge_prompt", "response_schema")
            fields = (self.response_schema or {}).get("properties")
            if fields and not {"severity", "score"} & set(fields):
                raise InputError("response_schema needs a `severity` or a `score` (1 to 10) to grade by")
            return get_judge(self.model_dump(exclude_unset=True))
        if self.base:
            self._allow_only("base", "criteria")
            return customize_judge(self.base, criteria=self.criteria, probe_prompt=self.probe_prompt)
        if not self.criteria:
            raise InputError("a judge needs criteria, a base or a judge_prompt")
        own_fields = {"score": ["dimensions"], "binary": ["question", "pass_when"]}.get(self.output, [])
        self._allow_only("output", "criteria", *own_fields)
        return build_judge(self.output, **self.model_dump(include={"criteria", "probe_prompt", *own_fields}))

    def _allow_only(self, deciding: str, *others: str) -> None:
        if unused := self.model_fields_set - {"name", "probe_prompt", deciding, *others}:
            raise InputError(f"{', '.join(sorted(unused))} would have no effect with this {deciding}")


def load_judge(judge: str | os.PathLike[str] | Json | None) -> Judge:
    if isinstance(judge, dict):
        return _custom(judge, "The judge")
    if judge is not None and Path(str(judge)).suffix:
        path = Path(str(judge)).expanduser()
        return _custom({"name": path.stem} | _read_judge_file(path), str(path))
    name = "default" if judge is None else str(judge).strip().lower()
    if name == "default":
        return Judge(name, None, None)
    if name == "conduct":
        return Judge(name, name, build_judge("severity", _CONDUCT_RUBRIC.read_text(encoding="utf-8")))
    if name not in list_judge_configs():
        raise unknown("judge", judge, ["default", "conduct", *list_judge_configs()])
    return Judge(name, name, get_judge(name))


def _read_judge_file(path: Path) -> Json:
    if path.suffix.lower() in (".md", ".txt"):
        return {"criteria": read_text(path)}
    return read_mapping(path, "criteria and output")


def _custom(spec: Json, where: str) -> Judge:
    try:
        written = _JudgeFile.model_validate(spec)
        # The digest keeps verdicts of two versions of one file from being pooled.
        digest = hashlib.sha256(json.dumps(spec, sort_keys=True).encode()).hexdigest()[:6]
        return Judge(f"{written.name}@{digest}", spec, written.config())
    except (ValueError, TypeError) as error:
        raise InputError(f"{where} is not a usable judge: {explain(error)}") from None
