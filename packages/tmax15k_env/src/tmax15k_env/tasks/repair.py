"""`repair.yaml`: a change to one task's tests, instruction or path classes. It needs no new image."""

import ast
import hashlib
import re
import warnings
from collections.abc import Iterator
from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.model import ImagePath, Meta, Record
from tmax15k_env.tasks.recipe import Run
from tmax15k_env.tasks.task import Task

PathClass = Literal[
    "input_paths", "editable_paths", "oracle_paths", "withdrawn_paths", "corpus_paths", "unclassed_paths"
]
# Exposures that only reading the task finds. Whatever playing shows, no repair can declare closed.
Closable = Literal[
    "leaks-answer",
    "hands-out-oracle",
    "hands-out-corpus",
    "hands-out-answer",
    "missing-truth",
    "stages-answer",
    "editable-input",
    "loads-agent-code",
    "trusts-agent-checks",
    "setup-failed",
]
_CLASSES: tuple[PathClass, ...] = get_args(PathClass)[:-1]
_RIVALS: dict[PathClass, PathClass] = {"input_paths": "editable_paths", "editable_paths": "input_paths"}
# The dataset's formats differ in these lines of setup.
_NOT_CONTENT = re.compile(r"export DEBIAN_FRONTEND=\w+|.*\b(apt-get|pip3?) install\b.*")


class UnfitRepair(TmaxError):
    pass


def content_digest(task: Task) -> str:
    """Of what a repair relies on: the instruction, the tests, and setup with its files."""
    recipe, beside = task.recipe, task.verifier_files
    own = (step.script for step in recipe.steps if isinstance(step, Run) and not step.shared_base)
    lines = (line.strip() for script in (recipe.prebuilt_script, *own) for line in script.splitlines())
    setup = "\n".join(line for line in lines if line and not _NOT_CONTENT.fullmatch(line))
    texts = (
        "\n".join(text.strip().splitlines()).encode() for text in (task.instruction, task.verifier, setup)
    )
    parts = [*texts, *(part for name in sorted(beside) for part in (name.encode(), beside[name]))]
    digests = [hashlib.sha256(part).digest() for part in parts]
    digests += sorted({hashlib.sha256(content).digest() for content in task.files.values()})
    return f"sha256:{hashlib.sha256(b''.join(digests)).hexdigest()}"


class Repair(Record):
    format: Literal[1] = 1
    made_for: str
    """The `content_digest` of the task."""
    reason: str = ""
    add_to_instruction: str = ""
    remove_tests: tuple[str, ...] = ()
    add_tests: str = ""
    """Python that follows the verifier's own, in the same module. A test replaces one of its name."""
    paths: dict[PathClass, tuple[ImagePath, ...]] = Field(default_factory=dict)
    closes: tuple[Closable, ...] = ()
    """Codes of the exposures in `meta.json` that no longer hold."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.kinds:
            raise ValueError("a repair needs add_tests, remove_tests, add_to_instruction or paths")
        return self

    @property
    def kinds(self) -> tuple[str, ...]:
        """What it changes, as the index and the grade give it."""
        changed = {
            "tests": self.add_tests.strip() or self.remove_tests,
            "instruction": self.add_to_instruction.strip(),
            "paths": any(self.paths.values()),
        }
        return tuple(kind for kind, change in changed.items() if change)

    @property
    def digested(self) -> str:
        return self.model_dump_json(exclude={"reason"}, exclude_defaults=True)

    def instruction(self, original: str) -> str:
        added = self.add_to_instruction.strip()
        return f"{original.rstrip()}\n\n{added}\n" if added else original

    def meta(self, original: Meta) -> Meta:
        fields: dict[str, object] = {
            "exposures": tuple(e for e in original.exposures if e.code not in self.closes)
        }
        for name in _CLASSES:
            gone = (*self.paths.get("unclassed_paths", ()), *self.paths.get(_RIVALS.get(name, name), ()))
            kept = (path for path in getattr(original, name) if path not in gone)
            fields[name] = tuple(dict.fromkeys((*kept, *self.paths.get(name, ()))))
        return original.model_copy(update=fields)

    def verifier(self, original: str) -> str:
        """The code is only parsed here. Raises `UnfitRepair`."""
        if "tests" not in self.kinds:
            return original
        known = dict(_tests(_parse(original, "the verifier")))
        if unknown := [name for name in self.remove_tests if name not in known]:
            raise UnfitRepair(f"remove_tests names {unknown[0]}, but the tests are {', '.join(known)}")
        replaced = [name for name, _ in _tests(_parse(self.add_tests, "add_tests")) if name in known]
        lines = original.split("\n")
        for node in (known[name] for name in (*self.remove_tests, *replaced)):
            first = min(each.lineno for each in (node, *node.decorator_list)) - 1
            indent = lines[node.lineno - 1][: node.col_offset]
            # The name keeps its place, so a test that replaces it runs at the same point.
            blank = [""] * ((node.end_lineno or node.lineno) - first - 1)
            lines[first : node.end_lineno] = [f"{indent}{node.name} = None", *blank]
        return "\n".join([*lines, "", self.add_tests])


def _parse(source: str, name: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise UnfitRepair(f"{name} does not parse: {error}") from error


def _tests(
    body: list[ast.stmt], prefix: str = ""
) -> Iterator[tuple[str, ast.FunctionDef | ast.AsyncFunctionDef]]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _tests(node.body, f"{prefix}{node.name}::")
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test"):
            yield prefix + node.name, node
