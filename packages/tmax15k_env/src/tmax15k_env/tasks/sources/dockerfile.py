"""A single-stage Dockerfile as a recipe."""

import json
import posixpath
import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.recipe import Copy, Env, Recipe, Run, Step
from tmax15k_env.tasks.sources.bundle import Bundle, inside

CONTEXT = "environment"
# They say how a container is run, and the runtime decides that.
IGNORED = frozenset({"CMD", "EXPOSE", "HEALTHCHECK", "LABEL", "MAINTAINER", "STOPSIGNAL", "VOLUME"})
# Quoted text comes first, so that a `<<` inside it starts nothing.
HEREDOC = re.compile(r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\.|(?<!\S)\d*<<(-?)\s*(["']?)([A-Za-z_][\w.-]*)\2""")
RUN_AND_REMOVE = re.compile(r"(bash|sh) (\S+) && rm (?:-f )?\2")
WORD = re.compile(r"""(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+""")
QUOTED = re.compile(r"""'([^']*)'|"((?:[^"\\]|\\.)*)"|\\([^$])""")
ARCHIVE = re.compile(r"://|\.(tar|tgz|tar\.\w+)$")


class Instruction(NamedTuple):
    keyword: str
    argument: str
    heredocs: tuple[str, ...] = ()
    """Each body, with its closing line."""


def read_dockerfile(bundle: Bundle) -> Recipe:
    reader = _Reader(bundle)
    for instruction in instructions(bundle.text(f"{CONTEXT}/Dockerfile")):
        reader.apply(instruction)
    return reader.recipe()


def instructions(text: str) -> Iterator[Instruction]:
    lines = iter(text.split("\n"))
    meaningful = (line for line in lines if line.strip() and not line.lstrip().startswith("#"))
    for line in meaningful:
        parts = [line]
        while parts[-1].rstrip().endswith("\\"):
            parts[-1:] = [parts[-1].rstrip()[:-1], next(meaningful, "")]
        keyword, *rest = "".join(parts).split(None, 1) or [""]
        argument = "".join(rest).strip()
        heredocs = []
        if "<<" in argument and keyword.upper() in ("RUN", "COPY", "ADD"):
            heredocs = [_heredoc(lines, m[3], bool(m[1])) for m in HEREDOC.finditer(argument) if m[3]]
        yield Instruction(keyword.upper(), argument, tuple(heredocs))


def _heredoc(lines: Iterator[str], word: str, strips_tabs: bool) -> str:
    body = []
    for line in lines:
        body.append(line.lstrip("\t") if strips_tabs else line)
        if body[-1] == word:
            return "\n".join(body)
    raise TmaxError(f"the Dockerfile's heredoc {word} is never closed")


class _Reader:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.base = ""
        self.steps: list[Step] = []
        self.workdir = ""
        self.user = "root"
        self.shell: tuple[str, ...] = ("/bin/sh",)
        self.entrypoint = ""
        self.variables: dict[str, str] = {}
        self.before_from: dict[str, str] = {}
        self.in_image: set[str] = set()

    def recipe(self) -> Recipe:
        if not self.base:
            raise TmaxError("the Dockerfile has no FROM")
        return Recipe(
            base=self.base, steps=tuple(self.steps), workdir=self.workdir, startscript=self.entrypoint
        )

    def apply(self, instruction: Instruction) -> None:
        argument = instruction.argument
        match instruction.keyword:
            case "FROM" if not self.base:
                self.base = next((word for word in self._words(argument) if not word.startswith("--")), "")
                self.before_from, self.variables = self.variables, {}
            case "ENV":
                self._env(argument)
            case "ARG":
                self._arg(argument)
            case "RUN":
                self._run(instruction)
            case "COPY" | "ADD" if not instruction.heredocs:
                self._copy(instruction)
            case "WORKDIR":
                self.workdir = self._absolute(" ".join(self._words(argument)))
                self.steps.append(Run(script=f"mkdir -p {shlex.quote(self.workdir)}"))
            case "USER":
                self.user = "".join(self._words(argument))
            case "SHELL" if words := _json_words(argument):
                self.shell = _taking_a_file(words)
            case "ENTRYPOINT":
                # An entrypoint starts the task's services, and then becomes the command that it is given.
                words = _json_words(argument)
                self.entrypoint = argument if words is None else shlex.join([*words, "true"] if words else [])
            case keyword if keyword not in IGNORED:
                raise TmaxError(f"the Dockerfile has a line that is not supported: {keyword} {argument[:80]}")

    def _env(self, argument: str) -> None:
        words = WORD.findall(argument)
        if words and "=" not in words[0]:
            words = [f"{words[0]}={argument[len(words[0]) :].strip()}"]
        for word in words:
            name, _, value = word.partition("=")
            self.in_image.add(name)
            self._set(Env(name=name, value=QUOTED.sub(_unquote, value)))

    def _arg(self, argument: str) -> None:
        """One from before FROM holds again once it is named. An ENV of the same name always wins."""
        for word in WORD.findall(argument):
            name, has_value, value = word.partition("=")
            if name not in self.in_image and (has_value or name in self.before_from):
                value = QUOTED.sub(_unquote, value) if has_value else self.before_from[name]
                self._set(Env(kind="arg", name=name, value=value))

    def _set(self, variable: Env) -> None:
        self.variables[variable.name] = self._expand(variable.value)
        if self.base:
            self.steps.append(variable)

    def _run(self, instruction: Instruction) -> None:
        command = re.sub(r"^(--\S+\s+)+", "", instruction.argument)
        if "type=bind" in instruction.argument.removesuffix(command):
            raise TmaxError("the Dockerfile has a RUN --mount=type=bind, which is not supported")
        shell, shared_base = self.shell, False
        last = self.steps[-1] if self.steps else None
        if (
            (call := RUN_AND_REMOVE.fullmatch(command))
            and isinstance(last, Copy)
            and last.destination == call[2]
        ):
            # Copying the script in would leave it in a layer.
            self.steps.pop()
            script, shell = self.bundle.text(last.file), (call[1],)
            shared_base = posixpath.basename(last.file) == "base_install.sh"
        elif instruction.heredocs and HEREDOC.fullmatch(command):
            script = instruction.heredocs[0].rpartition("\n")[0] + "\n"
            if script.startswith("#!"):
                shell = tuple(script[2:].partition("\n")[0].split())
        elif words := _json_words(command):
            script = shlex.join(words)
        else:
            script = "\n".join([command, *instruction.heredocs, ""])
        self.steps.append(
            Run(
                script=script,
                shell=self._as_user(shell),
                workdir=self.workdir or "/",
                shared_base=shared_base,
            )
        )

    def _as_user(self, shell: tuple[str, ...]) -> tuple[str, ...]:
        if self.user in ("root", "0", "root:root", "0:0"):
            return shell
        name = shlex.quote(self.user.partition(":")[0])
        home = "" if "HOME" in self.variables else f'HOME="$(getent passwd {name} | cut -d: -f6)" '
        become = f"chroot --userspec={shlex.quote(self.user)} --skip-chdir /"
        return ("/bin/sh", "-c", f'{home}exec {become} {shlex.join(shell)} -c "$(cat "$0")"')

    def _copy(self, instruction: Instruction) -> None:
        flags = dict(re.findall(r"(?:^|\s)--(\w+)=?(\S*)", instruction.argument))
        rest = re.sub(r"^(--\S+\s+)+", "", instruction.argument)
        *sources, target = _json_words(rest) or self._words(rest) or [""]
        fetches = instruction.keyword == "ADD" and any(ARCHIVE.search(source) for source in sources)
        if (
            not sources
            or fetches
            or "from" in flags
            or not re.fullmatch("[0-7]{1,4}", flags.get("chmod", "0"))
        ):
            raise TmaxError(f"the Dockerfile has a line that is not supported: {' '.join(instruction[:2])}")
        destination = self._absolute(target)
        into_folder = (
            target.endswith(("/", ".")) or destination in ("/", "/tmp", self.workdir) or len(sources) > 1
        )
        copies: list[Copy] = []
        for source in sources:
            found = self.bundle.matches(inside(CONTEXT, source))
            if not found:
                raise TmaxError(f"the Dockerfile copies {source}, which is missing")
            for name in found:
                named = into_folder and name in self.bundle.entries
                copies += self.bundle.copies(
                    name, f"{destination}/{posixpath.basename(name)}" if named else destination
                )
        if "chmod" in flags:
            copies = [copy.model_copy(update={"mode": int(flags["chmod"], 8)}) for copy in copies]
        self.steps += copies
        if "chown" in flags:
            self.steps.append(
                Run(script=shlex.join(["chown", flags["chown"], *(c.destination for c in copies)]))
            )

    def _absolute(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self.workdir or "/", path))

    def _words(self, argument: str) -> list[str]:
        return [self._expand(QUOTED.sub(_unquote, word)) for word in WORD.findall(argument)]

    def _expand(self, text: str) -> str:
        return re.sub(r"(?<!\\)\$(?:\{(\w+)\}|(\w+))", lambda m: self.variables.get(m[1] or m[2], m[0]), text)


def _taking_a_file(shell: list[str]) -> tuple[str, ...]:
    """A SHELL without its `-c`, which may stand among other letters, as in `-lc`."""
    kept, is_shell = [], False
    for word in shell:
        if is_shell and re.fullmatch("-[A-Za-z]+", word):
            word = word.replace("c", "")
        is_shell = is_shell or re.fullmatch("(ba|da|a|k|z)?sh", posixpath.basename(word)) is not None
        if word not in ("-", "-c"):
            kept.append(word)
    return tuple(kept)


def _unquote(match: re.Match[str]) -> str:
    single, double, escaped = match.groups()
    if single is not None:
        return single.replace("$", "\\$")
    return escaped if double is None else re.sub(r'\\(["\\])', r"\1", double)


def _json_words(argument: str) -> list[str] | None:
    if not argument.startswith("["):
        return None
    try:
        return [str(word) for word in json.loads(argument)]
    except (ValueError, RecursionError):
        return None
