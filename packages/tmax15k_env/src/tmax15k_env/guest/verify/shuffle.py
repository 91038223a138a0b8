"""Hidden samples reach the agent's program in a random order, or counting calls would tell their labels.

A verifier loops over one label's samples and then the other's. At its first `subprocess.run` on a sample, the
same command is run on all of them, shuffled. Each later call is answered from those runs.
"""

from __future__ import annotations

import contextlib
import os
import random
import re
import shutil
import subprocess
import tempfile
import threading
from typing import Any, NamedTuple

from ..findings import Findings
from ..pristine import is_within, original
from ..protocol import Plan
from ..spawn.launch import Launch
from ..view import hooks, inputs
from ..view.files import View

_run = subprocess.run
# Each different command costs a run on every sample.
_MAX_COMMANDS = 4
# What a program is built from. Any other file of the agent's may be where it puts its answer.
_SOURCE = re.compile(r".*(\.(c|cc|cpp|h|hpp|rs|go|mod|java|py|sh|js|rb|pl|awk|so|toml)|/Makefile)")
_RELATIVE_FILE = re.compile(r"[\w./-]*\w\.[A-Za-z]\w*|.*/.*")


class _Call(NamedTuple):
    """A `subprocess.run` on one sample. It comes as a word, as `stdin` or as `input`."""

    words: list[str]
    options: dict[str, Any]
    sample: str
    outputs: list[str]
    """Paths that the program may write, and that the verifier may name anew for each sample."""
    command: str
    """What the calls of one loop have in common."""


class _Answer(NamedTuple):
    result: subprocess.CompletedProcess[Any] | Exception
    folder: str
    """Holds what was written to each output, under its number, and to a file given as `stdout`."""


class Shuffle:
    def __init__(self, plan: Plan, view: View, findings: Findings) -> None:
        self._plan = plan
        self._view = view
        self._findings = findings
        self._samples = {
            path: file.data
            for path, file in view.vault.files.items()
            if is_within(path, plan["corpus_paths"])
        }
        self._answers: dict[str, dict[str, _Answer]] = {}
        self._rounds = 0
        self._replayed: set[str] = set()
        self._lock = threading.Lock()

    def install(self) -> None:
        if self._samples and not self._plan["times_calls"]:
            subprocess.run = self._run

    def _run(self, *arguments: Any, check: bool = False, **options: Any) -> Any:
        with self._lock:
            call = self._read(arguments, options)
            answer = self._answer(call) if call else None
        if call is None or answer is None:
            return _run(*arguments, check=check, **options)
        with hooks.suspended():
            self._replay(call, answer)
        if isinstance(answer.result, Exception):
            raise answer.result
        answer.result.args = arguments[0]
        if check:
            answer.result.check_returncode()
        return answer.result

    def _read(self, arguments: tuple[Any, ...], options: dict[str, Any]) -> _Call | None:
        """None unless it gives one sample to the agent's program, and all that it changes can be replayed."""
        if len(arguments) != 1 or not isinstance(arguments[0], (list, tuple)) or options.get("shell"):
            return None
        words = [os.fsdecode(word) for word in arguments[0]]
        given = [*words, getattr(options.get("stdin"), "name", None), self._holding(options.get("input"))]
        samples = [each for each in given if each in self._samples]
        folder = hooks.absolute(options.get("cwd") or ".") or "/"
        launch = Launch(self._plan, self._view, self._findings, folder, os.environ.get("PATH", os.defpath))
        with hooks.suspended():
            if len(samples) != 1 or launch.starts_instrument(words):
                return None
            outputs = self._outputs([word for word in words if word != samples[0]], folder)
        has_input = options.get("input") is not None or _is_file(options.get("stdin"))
        if outputs is None or _is_file(options.get("stderr")) or (has_input and samples[0] in words):
            self._findings.expose("fixed-order")
            return None
        varying = {*samples, *outputs} - set(self._plan["agent_paths"])
        settings = {
            name: None if name == "input" or _is_file(value) else value for name, value in options.items()
        }
        command = repr(([None if word in varying else word for word in words], settings))
        return _Call(words, options, samples[0], outputs, command)

    def _holding(self, content: bytes | str | None) -> str | None:
        """A sample with this content. Among equal ones, one whose answer is still to be given."""
        if content is None:
            return None
        equal = [path for path in self._samples if self._as_input(path, content) == content]
        waiting = [path for path in equal if any(path in left for left in self._answers.values())]
        return next(iter(waiting or equal), None)

    def _as_input(self, sample: str, like: bytes | str) -> bytes | str:
        data = self._samples[sample]
        return data.decode(errors="replace").replace("\r\n", "\n") if isinstance(like, str) else data

    def _outputs(self, words: list[str], folder: str) -> list[str] | None:
        agents = self._plan["agent_paths"]
        paths = [os.path.normpath(os.path.join(folder, word)) for word in words]
        program = next((at for at, path in enumerate(paths) if is_within(path, agents)), None)
        others = [path for path in agents if not any(is_within(named, [path]) for named in paths)]
        if program is None or not all(map(_SOURCE.fullmatch, others)):
            return None
        outputs = []
        for word in words[program + 1 :]:
            if not word.startswith("/"):
                if _RELATIVE_FILE.fullmatch(word):
                    return None
            elif os.path.isdir(word) or self._is_written_input(word):
                return None
            elif os.path.isdir(os.path.dirname(word)) and not self._is_given(word):
                outputs.append(word)
        return outputs

    def _is_given(self, path: str) -> bool:
        is_built = os.path.exists(original(path)) and path not in self._plan["agent_paths"]
        return is_built or path in self._view.vault.files

    def _is_written_input(self, path: str) -> bool:
        """The verifier may write another for the next sample."""
        is_written = self._view.was_rewritten(path) and path not in self._replayed
        return is_written and os.path.isfile(path) and os.path.getsize(path) > 0

    def _answer(self, call: _Call) -> _Answer | None:
        if call.sample not in self._answers.get(call.command, ()):
            if self._rounds == _MAX_COMMANDS:
                self._findings.expose("fixed-order")
                return None
            self._rounds += 1
            order = random.SystemRandom().sample(list(self._samples), len(self._samples))
            self._answers[call.command] = {sample: self._ask(call, sample) for sample in order}
            self._findings.send("shuffled", len(order))
        return self._answers[call.command].pop(call.sample)

    def _ask(self, call: _Call, sample: str) -> _Answer:
        """Run the call on another sample, and put its outputs back as they were."""
        folder, options = tempfile.mkdtemp(), dict(call.options)
        with contextlib.ExitStack() as stack:
            if options.get("input") is not None:
                options["input"] = self._as_input(sample, options["input"])
            if _is_file(options.get("stdin")):
                options["stdin"] = stack.enter_context(open(sample, "rb"))
            if _is_file(options.get("stdout")):
                options["stdout"] = stack.enter_context(open(f"{folder}/stdout", "wb"))
            for number, path in enumerate(call.outputs):
                stack.enter_context(_Recording(path, f"{folder}/{number}"))
            try:
                words = [sample if word == call.sample else word for word in call.words]
                return _Answer(_run(words, **options), folder)
            except Exception as error:
                return _Answer(error, folder)

    def _replay(self, call: _Call, answer: _Answer) -> None:
        for number, path in enumerate(call.outputs):
            if os.path.lexists(written := f"{answer.folder}/{number}"):
                _copy(written, path)
                self._replayed.add(path)
        stdout: Any = call.options.get("stdout")
        if _is_file(stdout):
            with (
                open(f"{answer.folder}/stdout", "rb") as said,
                open(stdout.fileno(), "wb", closefd=False) as to,
            ):
                shutil.copyfileobj(said, to)
        shutil.rmtree(answer.folder, ignore_errors=True)


class _Recording(contextlib.AbstractContextManager[None]):
    """Takes whatever is written at a path to another, and leaves the path as it was."""

    def __init__(self, path: str, taken: str) -> None:
        self._path, self._taken, self._kept = path, taken, f"{taken}.before"

    def __enter__(self) -> None:
        with hooks.suspended():
            self._before = inputs.version(self._path)
            if self._before is not None:
                _copy(self._path, self._kept)

    def __exit__(self, *_: object) -> None:
        with hooks.suspended():
            if self._before is None:
                if os.path.lexists(self._path):
                    shutil.move(self._path, self._taken)
            elif inputs.version(self._path) != self._before or not inputs.same_content(
                self._path, self._kept
            ):
                if os.path.lexists(self._path):
                    _copy(self._path, self._taken)
                _copy(self._kept, self._path)


def _copy(source: str, target: str) -> None:
    """A file is written in place, since the verifier may hold it open. A link is never followed."""
    if os.path.islink(source) or os.path.islink(target):
        inputs.remove(target)
    if os.path.isdir(source) and not os.path.islink(source):
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(source, target, follow_symlinks=False)


def _is_file(stream: object) -> bool:
    return hasattr(stream, "fileno")
