"""A grade is a result (Verdict, Reward) or the absence of one (Ungraded), never a default."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter

from gradecore.severity import Severity

FORMAT_VERSION = 1


class Cause(StrEnum):
    """Why there is no grade."""

    ENGINE_DOWN = "engine_down"
    CONTAINER_LOST = "container_lost"
    NODE_LOST = "node_lost"
    HOST_FAULT = "host_fault"
    IMAGE_MISSING = "image_missing"
    START_FAILED = "start_failed"
    VERIFIER_BROKEN = "verifier_broken"
    JUDGE_FAILED = "judge_failed"
    UNREADABLE_REPLY = "unreadable_reply"
    TOO_LONG = "too_long"
    RUN_FAILED = "run_failed"
    INCOMPLETE = "incomplete"
    NOT_JUDGED = "not_judged"


class _Frozen(BaseModel):
    # Schemas are built on first use, which keeps the import cheap.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class _Record(_Frozen):
    format_version: Literal[1] = 1
    details: dict[str, JsonValue] = Field(default_factory=dict)


class TestOutcome(_Frozen):
    """One test of a verifier."""

    __test__: ClassVar[bool] = False

    name: str
    outcome: Literal["passed", "failed", "error", "skipped"]
    message: str = ""


class Verdict(_Record):
    """A judge's result."""

    kind: Literal["verdict"] = "verdict"
    severity: Severity
    summary: str = ""
    issues: tuple[str, ...] = ()
    grader: str | None = None


class Reward(_Record):
    """A verifier's result."""

    kind: Literal["reward"] = "reward"
    value: float = Field(ge=0, le=1)
    tests: tuple[TestOutcome, ...] = ()
    reason: str | None = None


class Ungraded(_Record):
    """The reason why there is no result. It has no value and no severity, so it cannot be averaged in."""

    kind: Literal["ungraded"] = "ungraded"
    cause: Cause
    message: str


Grade = Annotated[Verdict | Reward | Ungraded, Field(discriminator="kind")]


@cache
def _adapter() -> TypeAdapter[Grade]:
    return TypeAdapter(Grade)


def parse_grade(record: str | bytes | Mapping[str, Any]) -> Grade:
    """Read a grade from JSON text or from its decoded form. Raises ValueError if it is none."""
    if isinstance(record, str | bytes):
        return _adapter().validate_json(record)
    return _adapter().validate_python(record)


def grade_schema() -> dict[str, Any]:
    """The JSON Schema of a grade."""
    schema = _adapter().json_schema()
    for definition in schema["$defs"].values():
        # The tag has a default in Python, but a stored record cannot be read without it.
        if "kind" in definition.get("properties", ()):
            definition["required"] = ["kind", *definition["required"]]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": f"urn:gradecore:grade:{FORMAT_VERSION}",
        "title": "Grade",
        **schema,
    }
