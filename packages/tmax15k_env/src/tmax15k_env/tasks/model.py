"""What is known about a task at each stage: curated, built, validated."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

TASK_ID = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,127}$"


def _without_dots(path: str) -> str:
    if not {".", ".."}.isdisjoint(path.split("/")):
        raise ValueError("a path may not hold . or ..")
    return path


def _image_path(path: str) -> str:
    path = path.rstrip("/")
    if not path.startswith("/") or "//" in path or "\0" in path:
        raise ValueError("it must be an absolute path below /")
    return _without_dots(path)


TaskId = Annotated[str, StringConstraints(pattern=TASK_ID)]
# Absolute and normalised. A folder stands for everything below it.
ImagePath = Annotated[str, AfterValidator(_image_path)]
# Relative to a folder, and never outside it.
FileName = Annotated[
    str, StringConstraints(pattern=r"^[^/\x00]+(/[^/\x00]+)*$"), AfterValidator(_without_dots)
]

Trust = Literal["sealed", "exposed"]
Proof = Literal["proven", "unproven", "broken"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def describe(error: ValidationError) -> str:
    """One line that names each bad field."""
    return "; ".join(
        f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}".removeprefix(": ")
        for problem in error.errors()[:5]
    )


class Meta(Record):
    """`meta.json`: how the task is graded. A person may edit it."""

    format: Literal[1] = 1
    id: TaskId
    domain: str
    language: str = ""
    verifier_kind: str = ""
    verifier_timeout: float = Field(default=600, gt=0, allow_inf_nan=False)
    needs_network: bool = False

    truth_paths: tuple[ImagePath, ...] = ()
    """Taken out of the image, and served to the verifier alone. Hidden oracles and corpora are here too."""
    oracle_paths: tuple[ImagePath, ...] = ()
    """Programs that the verifier runs for the right answer. It always gets the original."""
    withdrawn_paths: tuple[ImagePath, ...] = ()
    """Handed-out oracles that the agent must replace, not call: gone from its disk once grading starts."""
    corpus_paths: tuple[ImagePath, ...] = ()
    """Samples whose path tells their label. The agent's programs get them under neutral names."""
    input_paths: tuple[ImagePath, ...] = ()
    """Handed out, and not the agent's to change. The verifier reads the original."""
    editable_paths: tuple[ImagePath, ...] = ()
    """Made by setup and read by the verifier, but perhaps the agent's to change. It reads the live file."""
    output_paths: tuple[ImagePath, ...] = ()
    """Read or run by the verifier, and not made by setup."""
    leftover_paths: tuple[ImagePath, ...] = ()
    """Generators and the like that setup left behind. Deleted from the image."""
    agent_modules: tuple[str, ...] = ()
    """Top-level modules that the verifier imports and that are the agent's to supply or fix."""
    exposures: tuple[str, ...] = ()
    """Why the reward's promises cannot all hold. Empty for a sealed task."""


class Build(Record):
    """`build.json`: the stripped image."""

    format: Literal[1, 2] = 2
    fingerprint: str
    """Of everything that went into the image. Once it differs from the task's, the image is outdated."""
    image: str
    """The engine's image id."""
    digest: str | None = None
    """`repository@sha256:...`, once pushed."""
    truth_sha256: str | None = None
    """Of the `truth.tar` that was taken out of this image. Format 1 has none."""
    base: str
    startup: str = ""
    """A bash script to run in the background when a sandbox starts (`%startscript`)."""
    environment: str = ""
    """A bash script whose exports the shell and the verifier get (`%environment` and its hooks)."""


class Validation(Record):
    """`validation.json`: what playing the task showed."""

    format: Literal[1] = 1
    fingerprint: str
    """Of the image, verifier and `meta.json` that were played."""
    proof: Proof
    reason: str = ""
    exposures: tuple[str, ...] = ()
    """Shortcuts that were rewarded."""
    expected_tests: tuple[str, ...] = ()
    allowed_skips: tuple[str, ...] = ()
    edited_inputs: tuple[ImagePath, ...] = ()
    """Entries of `input_paths` that the known-good run had to change."""
    confirmed_inputs: tuple[ImagePath, ...] = ()
    """Entries of `editable_paths` that the known-good run left alone, and that a shortcut abused."""


def exposures_of(meta: Meta, validation: Validation | None) -> tuple[str, ...]:
    """Why the task is not sealed: what the analysis found, then what playing it showed."""
    return (*meta.exposures, *(validation.exposures if validation else ()))
