"""The steps of one rollout, gathered for its record."""

import contextlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping

from tmax15k_env.episode.lifecycle import Step
from tmax15k_env.episode.observation import KEPT_CHARACTERS, OVER, shortened
from tmax15k_env.episode.programs import ExecResult, Program
from tmax15k_env.errors import TmaxError
from tmax15k_env.rollouts.records import StepRecord

MAX_RECORD_CHARACTERS = 32 << 20
MAX_TAGS = 32
MAX_TAG_CHARACTERS = 256


def checked_tags(tags: object) -> dict[str, str]:
    """Values are kept as text, so that the step 3 and the step "3" are one."""
    if tags is None:
        return {}
    if not isinstance(tags, Mapping) or len(tags) > MAX_TAGS:
        raise TmaxError(f'tags are at most {MAX_TAGS} names with a value each, such as {{"run": "a"}}')
    # A table of tasks gives null for a tag that only other rows have.
    given = {name: value for name, value in tags.items() if value is not None}
    for name, value in given.items():
        is_short = max(len(str(name)), len(str(value))) <= MAX_TAG_CHARACTERS
        if not (isinstance(name, str) and name and isinstance(value, str | int | float) and is_short):
            raise TmaxError(
                f"the tag {str(name)[:60]!r} needs a name and a text or number, "
                f"each of at most {MAX_TAG_CHARACTERS} characters"
            )
    return {_storable(name): _storable(str(value)) for name, value in given.items()}


class Transcript:
    def __init__(self, is_kept: bool) -> None:
        self.steps: list[StepRecord] = []
        self.left_out = 0
        self._is_kept = is_kept
        self._characters = 0
        self._call: int | None = None
        """The step of the toolset call that is under way."""

    def copy(self) -> "Transcript":
        twin = Transcript(self._is_kept)
        twin.steps, twin.left_out, twin._characters = list(self.steps), self.left_out, self._characters
        return twin

    def note_command(self, command: str, step: Step, seconds: float, keep: int, may_submit: bool) -> None:
        if not self._is_kept:
            return
        if self._call is not None:
            call = self.steps[self._call]
            found = {"exit_code": step.exit_code, "seconds": call.seconds + seconds}
            if self._fits(command):
                commands = (*call.commands, _storable(command))
                self.steps[self._call] = call.model_copy(update=found | {"commands": commands})
        elif self._fits(command, step.text):
            self.steps.append(
                StepRecord(
                    command=_storable(command),
                    output=step.text,
                    exit_code=step.exit_code,
                    seconds=seconds,
                    keep=keep,
                    may_submit=may_submit,
                )
            )

    def note_program(self, program: Program) -> Callable[[ExecResult, float], None]:
        """Noted as it starts, since the episode may end first. Gives the function that notes its result."""
        how = program.model_dump(include={"folder", "user", "seconds"}, exclude_none=True)
        # Harnesses pass keys as variables, so only their names are kept.
        how |= {"variables": list(program.variables)} if program.variables else {}
        how |= {"input_bytes": len(program.input)} if program.input else {}
        at = self._begin("exec", program.command, how)

        def note_result(result: ExecResult, seconds: float) -> None:
            if at is not None:
                self._complete(at, described(result), exit_code=result.exit_code, seconds=seconds)

        return note_result

    @contextlib.contextmanager
    def toolset_call(self, tool: str, arguments: Mapping[str, object]) -> Iterator[Callable[[str], None]]:
        """The commands run inside it are one step. Gives the function that notes what the agent was told."""
        command = arguments.get("command")
        at = self._begin(_storable(tool), _storable(command) if isinstance(command, str) else "", arguments)
        self._call = at
        try:
            yield lambda output: None if at is None else self._complete(at, _storable(output))
        finally:
            self._call = None

    def named(self, paths: Iterable[str], unless_in: str) -> tuple[str, ...]:
        texts = [text for step in self.steps for text in (step.command, step.arguments)]
        return tuple(path for path in paths if path not in unless_in and any(path in text for text in texts))

    def _begin(self, tool: str, command: str, arguments: Mapping[str, object]) -> int | None:
        text = _storable(json.dumps(arguments, ensure_ascii=False))
        if not (self._is_kept and self._fits(command, text)):
            return None
        self.steps.append(
            StepRecord(
                tool=tool,
                command=command,
                arguments=text,
                output=OVER,
                exit_code=None,
                seconds=0,
                keep=KEPT_CHARACTERS,
                may_submit=False,
            )
        )
        return len(self.steps) - 1

    def _complete(self, at: int, output: str, **found: object) -> None:
        self._characters += len(output := _cut(output, 10 * KEPT_CHARACTERS))
        self.steps[at] = self.steps[at].model_copy(update=found | {"output": output})

    def _fits(self, *texts: str) -> bool:
        self._characters += sum(map(len, texts)) + 100
        self.left_out += self._characters > MAX_RECORD_CHARACTERS
        return not self.left_out


def described(result: ExecResult) -> str:
    """A program's result in the words of a shell's step."""
    streams = (data.decode(errors="replace") for data in (result.stdout, result.stderr) if data)
    output = _cut("\n".join(streams), KEPT_CHARACTERS) or "(no output)"
    return f"{output}\n\n(exit_code={result.exit_code})"


def _cut(text: str, keep: int) -> str:
    if len(text) <= 2 * keep:
        return text
    return shortened(text[:keep], len(text) - 2 * keep, text[-keep:], "The record keeps only a part of this.")


def _storable(text: str) -> str:
    """As the shell got it: a lone surrogate cannot be stored."""
    return text.encode(errors="replace").decode()
