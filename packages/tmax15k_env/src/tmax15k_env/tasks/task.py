"""A task as a source gives it, before it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tmax15k_env.tasks.recipe import Recipe


@dataclass(frozen=True)
class Labels:
    """What the source says of a task. Empty or zero where it is silent."""

    domain: str = "unknown"
    language: str = ""
    verifier_kind: str = ""
    verifier_timeout: float = 0
    difficulty: str = ""

    @classmethod
    def of(cls, fields: Mapping[str, object], timeout: object = None) -> "Labels":
        # TMax's is a sentence, such as "short task (a few shell commands ...)".
        difficulty = str(fields.get("task_complexity") or fields.get("difficulty") or "").strip().lower()
        return cls(
            difficulty=difficulty.partition(" task")[0],
            domain=str(fields.get("domain") or fields.get("category") or "unknown"),
            language=str(fields.get("language") or ""),
            verifier_kind=str(fields.get("verifier_kind") or ""),
            verifier_timeout=timeout if isinstance(timeout, int | float) else 0,
        )


@dataclass(frozen=True)
class Task:
    id: str
    instruction: str
    verifier: str
    recipe: Recipe
    labels: Labels = field(default_factory=Labels)
    files: Mapping[str, bytes] = field(default_factory=dict)
    """What the recipe copies."""
    verifier_files: Mapping[str, bytes] = field(default_factory=dict)
    solutions: tuple[tuple[str, ...], ...] = ()
    """Known-good runs, each a list of commands."""
    failed_runs: tuple[tuple[str, ...], ...] = ()
    """Recorded runs that the task's own verifier did not pay."""
