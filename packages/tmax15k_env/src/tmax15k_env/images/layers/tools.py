"""Tools that an operator adds to every image, such as tmux or an agent."""

import hashlib
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tmax15k_env.errors import TmaxError
from tmax15k_env.images.layers.cache import UPDATE
from tmax15k_env.images.layers.installs import APT_PACKAGE, REMOVE_LISTS
from tmax15k_env.images.layers.plan import ALWAYS, Script
from tmax15k_env.tasks.recipe import Run

MAX_SCRIPT_BYTES = 1 << 20


@dataclass(frozen=True)
class Tools:
    scripts: tuple[Script, ...] = ()
    """A layer each, below all that a task's recipe installs, so that tasks on one base share them."""

    @classmethod
    def named(cls, names: Sequence[str]) -> Self:
        """Each name is one or more apt packages, or the path of a bash script."""
        files = [name for name in names if "/" in name or name.endswith(".sh")]
        packages = sorted(
            {word for name in names if name not in files for word in name.replace(",", " ").split()}
        )
        if wrong := [package for package in packages if not APT_PACKAGE.fullmatch(package)]:
            raise TmaxError(f"--install takes apt packages or the path of a script, not {wrong[0]!r}")
        install = f"apt-get install -y --no-install-recommends {' '.join(packages)}"
        apt = f"{shlex.join(UPDATE)}\n{install}\n{REMOVE_LISTS}"
        texts = [*([apt] if packages else []), *map(_script, files)]
        return cls(tuple(Script(Run(script=text, shell=("bash", "-e")), ALWAYS) for text in texts))

    @property
    def digest(self) -> str:
        """Empty for no tools."""
        texts = "\0".join(script.run.script for script in self.scripts)
        return hashlib.sha256(texts.encode()).hexdigest()[:32] if texts else ""


def _script(name: str) -> str:
    try:
        if (path := Path(name).expanduser()).stat().st_size > MAX_SCRIPT_BYTES:
            raise ValueError(f"it is larger than {MAX_SCRIPT_BYTES:,} bytes")
        if not (text := path.read_text(encoding="utf-8-sig")).strip():
            raise ValueError("it is empty")
        return text
    except (OSError, ValueError) as error:
        raise TmaxError(f"cannot read the script {name} of --install: {error}") from error
