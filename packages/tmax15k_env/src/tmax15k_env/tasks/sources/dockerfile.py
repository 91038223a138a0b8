"""A single-stage Dockerfile as a recipe. The grammar is that of a port of BuildKit's parser."""

import posixpath
import re
import shlex
from typing import Literal

from e2b_dockerfile_utils import (
    DockerfileHeredoc,
    DockerfileInstruction,
    ShellLex,
    chomp_heredoc_content,
    parse_dockerfile_ast,
    parse_heredoc,
)

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.recipe import Copy, Env, Recipe, Run, Step
from tmax15k_env.tasks.sources.bundle import Bundle, inside

CONTEXT = "environment"
# They say how a container is run, and the runtime decides that.
IGNORED = frozenset({"CMD", "EXPOSE", "HEALTHCHECK", "LABEL", "MAINTAINER", "STOPSIGNAL", "VOLUME"})
RUN_AND_REMOVE = re.compile(r"(bash|sh) (\S+) && rm (?:-f )?\2")
ESCAPE = "\\"
QUOTED = re.compile(r"""'([^']*)'|"((?:[^"\\]|\\.)*)"|\\([^$])""")
ARCHIVE = re.compile(r"://|\.(tar|tgz|tar\.\w+)$")


def read_dockerfile(bundle: Bundle) -> Recipe:
    reader = _Reader(bundle)
    for instruction in instructions(bundle.text(f"{CONTEXT}/Dockerfile")):
        reader.apply(instruction)
    return reader.recipe()


def instructions(text: str) -> list[DockerfileInstruction]:
    try:
        tree = parse_dockerfile_ast(text)
    except (ValueError, RecursionError) as error:
        raise TmaxError(f"its Dockerfile is invalid: {error}") from error
    if tree.escape_token != ESCAPE:
        raise TmaxError(f"the Dockerfile has a line that is not supported: # escape={tree.escape_token}")
    return tree.instructions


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

    def apply(self, instruction: DockerfileInstruction) -> None:
        arguments = instruction.args
        match instruction.name:
            case "FROM" if arguments and not self.base:
                self.base = self._word(arguments[0])
                self.before_from, self.variables = self.variables, {}
            case "ENV":
                for name, value in zip(arguments[::3], arguments[1::3], strict=True):
                    self.in_image.add(name)
                    self._set("env", name, value)
            case "ARG":
                for argument in arguments:
                    self._arg(argument)
            case "RUN":
                self._run(instruction)
            case "COPY" | "ADD" if not instruction.heredocs:
                self._copy(instruction)
            case "WORKDIR" if arguments:
                self.workdir = self._absolute(self._word(arguments[0]))
                self.steps.append(Run(script=f"mkdir -p {shlex.quote(self.workdir)}"))
            case "USER" if arguments:
                self.user = self._word(arguments[0])
            case "SHELL" if arguments and instruction.json:
                self.shell = _taking_a_file(arguments)
            case "ENTRYPOINT":
                # An entrypoint starts the task's services, and then becomes the command that it is given.
                is_given_one = instruction.json and arguments
                self.entrypoint = shlex.join([*arguments, "true"]) if is_given_one else "".join(arguments)
            case keyword if keyword not in IGNORED:
                raise _unsupported(instruction)

    def _arg(self, argument: str) -> None:
        """One from before FROM holds again once it is named. An ENV of the same name always wins."""
        name, has_value, value = argument.partition("=")
        if name not in self.in_image and (has_value or name in self.before_from):
            self._set("arg", name, value if has_value else shlex.quote(self.before_from[name]))

    def _set(self, kind: Literal["env", "arg"], name: str, written: str) -> None:
        self.variables[name] = self._word(written)
        if self.base:
            # Its references stay, since only a build knows the base image's variables.
            self.steps.append(Env(kind=kind, name=name, value=QUOTED.sub(_unquote, written)))

    def _run(self, instruction: DockerfileInstruction) -> None:
        if any("type=bind" in flag for flag in instruction.flags):
            raise TmaxError("the Dockerfile has a RUN --mount=type=bind, which is not supported")
        command = shlex.join(instruction.args) if instruction.json else "".join(instruction.args)
        shell, shared_base = self.shell, False
        last = self.steps[-1] if self.steps else None
        if (
            not instruction.json
            and (call := RUN_AND_REMOVE.fullmatch(command))
            and isinstance(last, Copy)
            and last.destination == call[2]
        ):
            # Copying the script in would leave it in a layer.
            self.steps.pop()
            script, shell = self.bundle.text(last.file), (call[1],)
            shared_base = posixpath.basename(last.file) == "base_install.sh"
        elif instruction.heredocs and parse_heredoc(command):
            script = _body(instruction.heredocs[0]) or "\n"
            if script.startswith("#!"):
                shell = tuple(script[2:].partition("\n")[0].split())
        elif instruction.json:
            script = command
        else:
            script = "\n".join([command, *(_body(each) + each.name for each in instruction.heredocs), ""])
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

    def _copy(self, instruction: DockerfileInstruction) -> None:
        flags = dict(flag.removeprefix("--").partition("=")[::2] for flag in instruction.flags)
        *sources, target = (
            instruction.args if instruction.json else [*map(self._word, instruction.args)]
        ) or [""]
        fetches = instruction.name == "ADD" and any(ARCHIVE.search(source) for source in sources)
        if (
            not sources
            or fetches
            or "from" in flags
            or not re.fullmatch("[0-7]{1,4}", flags.get("chmod", "0"))
        ):
            raise _unsupported(instruction)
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

    def _word(self, written: str) -> str:
        try:
            return ShellLex(ESCAPE, env=self.variables).process_word(written)
        except ValueError as error:
            raise TmaxError(f"its Dockerfile is invalid: {error}") from error


def _unsupported(instruction: DockerfileInstruction) -> TmaxError:
    return TmaxError(f"the Dockerfile has a line that is not supported: {instruction.original[:200]}")


def _body(heredoc: DockerfileHeredoc) -> str:
    return chomp_heredoc_content(heredoc.content) if heredoc.chomp else heredoc.content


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
