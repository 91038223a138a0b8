"""`recipe.json`: how a task's image is made, whichever format the task came in."""

import shlex
from typing import Annotated, Literal

from pydantic import Field

from tmax15k_env.tasks.model import FileName, ImagePath, Record


class Env(Record):
    """A Dockerfile `ENV` or `ARG`. Both are set for later steps, and an `ENV` in the image too."""

    kind: Literal["env", "arg"] = "env"
    name: str = Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    value: str
    """`$NAME` and `${NAME}` stand for earlier values, the base image's included. `\\$` is a dollar sign."""


class Copy(Record):
    """One regular file of the task, put in the image as root's. Missing parents are made."""

    kind: Literal["copy"] = "copy"
    file: FileName
    """For `StoredTask.file_path`."""
    destination: ImagePath
    mode: int = Field(default=0o644, ge=0, le=0o7777)


class Run(Record):
    """A script, run as root from a file. It fails the build if it exits non-zero."""

    kind: Literal["run"] = "run"
    script: str
    shell: tuple[str, ...] = ("bash",)
    """The command that the script's path is appended to."""
    workdir: str = "/"
    shared_base: bool = False
    """The large layer that all v2 tasks share (`base_install.sh`), which users may replace."""


Step = Annotated[Env | Copy | Run, Field(discriminator="kind")]


class Recipe(Record):
    format: Literal[1] = 1
    base: str
    steps: tuple[Step, ...] = ()
    environment: str = ""
    """`%environment`: a script sourced when a container starts, and not during the build."""
    startscript: str = ""
    """`%startscript`: a script run when a container starts."""
    workdir: str = ""
    """Where the agent's shell starts, if the task says."""
    prebuilt_script: str = ""
    """The setup that `base` already holds, as in the hardened revision. It is analysed, never run."""

    @property
    def own_script(self) -> str:
        """All of the task's own setup, without the shared layer."""
        runs = (step for step in self.steps if isinstance(step, Run) and not step.shared_base)
        scripts = (f"cd {shlex.quote(run.workdir)}\n{run.script}" for run in runs)
        return "\n".join([self.prebuilt_script, *scripts])
