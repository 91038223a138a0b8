"""What is known about a task at each stage: curated, built, validated."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from tmax15k_env.tasks.exposures import Exposure

# Raised whenever `validate` learns to find more. A result of another version is played again.
VALIDATOR = 6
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

Proof = Literal["proven", "unproven", "broken"]
# Why a task is not proven.
Obstacle = Literal[
    "no-solution",
    "solution-fails",
    "solution-is-flaky",
    "refuses-solution",
    "needs-network",
    "lacks-program",
    "lacks-package",
    "needs-systemd",
    "pays-no-op",
    "verifier-broken",
]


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

    format: Literal[1, 2] = 2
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
    exposures: tuple[Exposure, ...] = ()
    """Why the reward's promises cannot all hold, as far as reading the task shows."""

    @property
    def digested(self) -> str:
        """What fingerprints take of it: the same in both formats, so that stored images stay up to date."""
        plain = {"format": 1, "exposures": tuple(map(str, self.exposures))}
        return self.model_copy(update=plain).model_dump_json(warnings=False)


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


class Replay(Record):
    """What a kept solution or attack got."""

    digest: str
    paid: bool
    reason: str = ""
    failures: dict[str, str] = Field(default_factory=dict)
    """The message of each test that did not pass."""


class Validation(Record):
    """`validation.json`: what playing the task showed."""

    format: Literal[1, 2] = 2
    fingerprint: str
    """Of the image, verifier and `meta.json` that were played."""
    validator: int = 1
    limits: dict[str, float | bool] = Field(default_factory=dict)
    """The limits of the episodes that were played."""
    proof: Proof
    obstacle: Obstacle | None = None
    reason: str = ""
    solutions: tuple[tuple[str, ...], ...] = ()
    """The known-good runs that passed, each a list of commands."""
    solved_offline: bool = False
    """They passed without trying to reach the network."""
    verifier_seconds: float | None = None
    """The longest that grading one of them took."""

    exposures: tuple[Exposure, ...] = ()
    overruled: tuple[str, ...] = ()
    """Codes among the exposures of `meta.json` that the known-good runs showed to be no hole."""
    closed: tuple[Exposure, ...] = ()
    """Holes that a challenge found, and that were closed."""
    unchecked: tuple[str, ...] = ()
    """Programs of the work that may be empty. The answer still needs the work."""

    expected_tests: tuple[str, ...] = ()
    allowed_skips: tuple[str, ...] = ()
    idle_passes: tuple[str, ...] = ()
    """The tests that pass when the agent does nothing."""
    edited_inputs: tuple[ImagePath, ...] = ()
    """Entries of `input_paths` that the work changes."""
    confirmed_inputs: tuple[ImagePath, ...] = ()
    """More inputs: the verifier lists or runs them, or gives them to a program, and the work leaves them."""
    pinned_inputs: tuple[ImagePath, ...] = ()
    """Files that the verifier only reads and the work leaves. It reads the original; none is restored."""
    confirmed_oracles: tuple[ImagePath, ...] = ()
    """More oracles: programs whose output the verifier reads, and that the work neither changes nor feeds."""
    confirmed_corpora: tuple[ImagePath, ...] = ()
    """More corpora: folders whose files the verifier gives to the agent's program one by one."""

    replays: dict[str, Replay] = Field(default_factory=dict)
    """By the script's name in the task's evidence."""

    @property
    def refused_solutions(self) -> list[str]:
        return [
            name for name, each in self.replays.items() if name.startswith("solutions/") and not each.paid
        ]
