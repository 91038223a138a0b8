"""The start folder, shell and observations of TMax's own training environment, which its models know."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import yaml
from pydantic import BaseModel, Field, ValidationError

from tmax15k_env.episode.lifecycle import Episode, Step
from tmax15k_env.episode.observation import KEPT_CHARACTERS, OVER, SUBMIT_MARKER, TOO_LONG, shortened
from tmax15k_env.episode.programs import Program, run_program
from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.model import describe

MAX_PROMPTS_BYTES = 1 << 20
_KEPT_BYTES = 1_000_000
_TIMED_OUT = 124
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)

# Bash's messages name the script and the line of `eval`, so both are where TMax's models have seen them.
_SCRIPT, _FOLDER, _EXPORTS = (f"/tmp/.swerl_vanillux_{name}" for name in ("bash_wrapper.sh", "cwd", "env"))
_SCRIPT_TEXT = f"""\
# Runs one command. Only the working folder and the exported variables last until the next.
[ ! -r {_EXPORTS} ] || . {_EXPORTS} 2>/dev/null
[ ! -r {_FOLDER} ] || IFS= read -r _cwd <{_FOLDER}
if ! cd "${{_cwd:-/app}}" 2>/dev/null; then
    cd /workspace || exit
fi
eval "$1"
set -- $?
export -p >{_EXPORTS}; pwd >{_FOLDER}
exit "$1"
"""
_RUN = f"""\
[ -e {_SCRIPT} ] || {{
    mkdir -p /workspace /output /logs/verifier /root /tmp
    [ -d /app ] || ln -sf /workspace /app
    printf %s {shlex.quote(_SCRIPT_TEXT)} >{_SCRIPT}
}} 2>/dev/null
IFS= read -rd '' __command
exec bash {_SCRIPT} "$__command" </dev/null
"""


class _Observation(BaseModel):
    max_chars: int = Field(default=2 * KEPT_CHARACTERS, gt=0)
    head_chars: int = Field(default=KEPT_CHARACTERS, gt=0)
    tail_chars: int = Field(default=KEPT_CHARACTERS, gt=0)
    too_long_hint: str = TOO_LONG


class Prompts(BaseModel):
    """The keys that we read of a prompts file."""

    system_template: str = ""
    instance_template: str
    format_error_template: str = "{{error}}"
    observation: _Observation = _Observation()


@dataclass(frozen=True)
class TmaxMode:
    prompts: Prompts

    @classmethod
    def read(cls, path: str | Path) -> Self:
        """From a YAML file in mini-swe-agent's format. Raises `TmaxError`."""
        try:
            with Path(path).expanduser().open("rb") as file:
                if len(data := file.read(MAX_PROMPTS_BYTES + 1)) > MAX_PROMPTS_BYTES:
                    raise ValueError(f"it is larger than {MAX_PROMPTS_BYTES:,} bytes")
            if not isinstance(found := yaml.safe_load(data), dict):
                raise ValueError("it must be YAML with the key instance_template")
            # mini-swe-agent's own files keep the templates in sections.
            for section in ("agent", "model"):
                if isinstance(found.get(section), dict):
                    found = found[section] | found
            prompts = Prompts.model_validate(found)
            _check_placeholders(prompts)
        except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
            why = describe(error) if isinstance(error, ValidationError) else " ".join(str(error).split())
            raise TmaxError(f"cannot use the prompts in {path}: {why}") from error
        return cls(prompts)

    @property
    def system_prompt(self) -> str:
        return self.prompts.system_template

    def prompt(self, instruction: str) -> str:
        return _filled(self.prompts.instance_template, instruction.strip())

    def format_error(self, error: str) -> str:
        return _filled(self.prompts.format_error_template, error)

    async def bash(self, episode: Episode, command: str) -> Step:
        if not command:
            return Step(self.format_error("'command' parameter is required."), exit_code=1)
        seconds = episode.limits.command_seconds
        try:
            # Read from the input, so that quoting does not count against the length of an argument.
            program = Program.checked(
                command=_RUN,
                input=Program.checked(command=command).command.encode(),
            )
        except TmaxError:
            return Step(
                "The command was not run: it is too long or holds a NUL.\n\n(exit_code=2)", exit_code=2
            )
        result = await run_program(episode.act, program, seconds, _KEPT_BYTES)
        if episode.grade is not None:
            return Step(OVER, grade=episode.grade)
        stdout, stderr = (data.decode(errors="replace") for data in (result.stdout, result.stderr))
        if result.exit_code == _TIMED_OUT:
            stderr = f"Command timed out after {seconds:g}s.\n{stderr}"
        output = "\n".join(filter(None, (stdout, stderr)))
        if SUBMIT_MARKER in output:
            return Step(OVER, result.exit_code, await episode.finish())
        return Step(
            f"{self._cut(output) or '(no output)'}\n\n(exit_code={result.exit_code})", result.exit_code
        )

    def _cut(self, output: str) -> str:
        limits = self.prompts.observation
        if len(output) <= max(limits.max_chars, limits.head_chars + limits.tail_chars):
            return output
        head, tail = output[: limits.head_chars], output[-limits.tail_chars :]
        return shortened(head, len(output) - len(head) - len(tail), tail, limits.too_long_hint)


def _filled(template: str, value: str) -> str:
    return _PLACEHOLDER.sub(lambda _: value, template)


def _check_placeholders(prompts: Prompts) -> None:
    """Any other Jinja would reach the model as it stands."""
    for key, name in (("system", None), ("instance", "task"), ("format_error", "error")):
        found = _JINJA.findall(getattr(prompts, f"{key}_template"))
        for text in found:
            if not (match := _PLACEHOLDER.fullmatch(text)) or match[1] != name:
                raise ValueError(f"{key}_template holds {text[:60]}, which is not filled in; write it out")
        if name == "task" and not found:
            raise ValueError("instance_template has no {{task}}")
