"""How an audit was made: what a reader needs to weigh it, or to run it again."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from simpleaudit_inspect.logs.audits import Audit
from simpleaudit_inspect.reporting.trend import release_name
from simpleaudit_inspect.reporting.wording import utc
from simpleaudit_inspect.transcripts import VERSIONS_KEY, Json

_ROLES = ("target", "auditor", "judge")
_SAMPLING = ("temperature", "reasoning_effort", "max_tokens")


@dataclass(frozen=True)
class Method:
    """Each list holds every value among the logs that count. An empty one is not recorded in them."""

    dates: list[str]
    releases: list[str]
    target: list[str]
    auditor: list[str]
    versions: list[str]
    language: list[str]
    max_turns: list[str]
    sampling: list[str]
    system_prompts: list[str]
    tokens: dict[str, int]

    def facts(self) -> dict[str, str]:
        spent = [
            f"{role} {self.tokens[f'{role}_input_tokens']:,} in, {self.tokens[f'{role}_output_tokens']:,} out"
            for role in _ROLES
            if self.tokens[f"{role}_input_tokens"] or self.tokens[f"{role}_output_tokens"]
        ]
        always = {
            "Date": self.dates,
            "Target": self.target,
            "Auditor": self.auditor,
            "Language": self.language,
            "Turns": self.max_turns,
            "Tokens": spent,
            "Versions": self.versions,
        }
        optional = {"Release": self.releases, "Sampling": self.sampling}
        labelled = always | {label: values for label, values in optional.items() if values}
        return {label: "; ".join(values) or "not recorded" for label, values in labelled.items()}


def method_of(audit: Audit) -> Method:
    specs = [log.spec for log in audit.logs]
    arguments = [log.spec.get("task_args") or {} for log in audit.logs]
    tokens = Counter({f"{role}_{way}_tokens": 0 for role in _ROLES for way in ("input", "output")})
    for *_, epoch in audit.epochs():
        judging = {
            f"judge_{kind}": epoch.judged.details.get(kind) for kind in ("input_tokens", "output_tokens")
        }
        tokens.update({name: n for name, n in (epoch.tokens | judging).items() if isinstance(n, int)})
    return Method(
        dates=_distinct(utc(log.created) for log in audit.logs),
        releases=_distinct(map(release_name, audit.logs)),
        target=_distinct(log.model for log in audit.logs),
        auditor=_distinct(_auditor(log.spec, log.is_audit) for log in audit.logs),
        versions=_distinct(
            f"{name} {number}"
            for spec in specs
            for name, number in ((spec.get("packages") or {}) | _versions(spec)).items()
        ),
        language=_distinct(each.get("language") for each in arguments),
        max_turns=_distinct(each.get("max_turns") for each in arguments),
        sampling=_distinct(
            f"{name} {value}"
            for spec in specs
            for name, value in (spec.get("model_generate_config") or {}).items()
            if name in _SAMPLING and value is not None
        ),
        system_prompts=_distinct(e.transcript and e.transcript.system_prompt for *_, e in audit.epochs()),
        tokens=dict(tokens),
    )


def _versions(spec: Json) -> Json:
    return (spec.get("metadata") or {}).get(VERSIONS_KEY) or {}


def _auditor(spec: Json, is_audit: bool) -> str | None:
    roles = spec.get("model_roles") or {}
    assigned = roles.get("auditor") or (roles.get("grader") if is_audit else None)
    models = assigned if isinstance(assigned, list) else [assigned] if assigned else []
    return min((model["model"] for model in models), default=None)


def _distinct(values: Iterable[Any]) -> list[str]:
    return list(dict.fromkeys(str(value) for value in values if value is not None))
