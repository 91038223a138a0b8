"""Reads a recipe's scripts, and the generators that they run, to tell which files they leave."""

import dataclasses
import itertools
import re
from collections.abc import Iterable, Mapping, Sequence

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.inventory import Inventory, Made
from tmax15k_env.analysis.paths import ANY
from tmax15k_env.analysis.python.effects import Use
from tmax15k_env.analysis.python.flow import read_program
from tmax15k_env.analysis.python.verifier import parse
from tmax15k_env.analysis.shell import calls
from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.shell_words import ASSIGNMENT
from tmax15k_env.guest.tool_outputs import OUTPUT_IS_LAST, OUTPUT_OPTIONS
from tmax15k_env.tasks.recipe import Copy, Recipe

MAX_NESTING = 4
MAX_COMMANDS = 5000
MAX_FILES = 5000
MAX_TEXT = 1 << 20
MAX_PROGRAM_BYTES = 4 << 20

INERT = frozenset(
    {"apt-get", "apt", "pip", "pip3", "useradd", "chmod", "chown", "strip", "sleep", "set", "sed"}
)
COMPILERS = frozenset(
    {"gcc", "g++", "cc", "c++", "clang", "clang++", "rustc", "gfortran", "mpicc", "as", "ld", "nasm"}
)
SPEAKERS = frozenset(
    {"espeak", "espeak-ng", "pico2wave", "flite", "text2wave", "convert", "magick", "ffmpeg", "qrencode"}
)
# What they write gives back what they read only with the work that the task asks for.
ENCODERS = frozenset({"base64", "gzip", "bzip2", "xz", "xxd", "iconv", "openssl", "gpg", "zstd", "cat"})
WRITTEN_IN_C = re.compile(r"""(?:fopen|Create|WriteFile|create|ofstream \w+)\(\s*"([^"\n]+)"(?!, *"r)""")


def read_setup(recipe: Recipe, files: Mapping[str, bytes]) -> Inventory:
    reader = _Reader()
    for step in recipe.steps:
        if isinstance(step, Copy):
            head = files.get(step.file, b"")[:4096]
            made = Made(text=head.decode("latin-1"), compiled=head.startswith(b"\x7fELF"), shipped=True)
            reader.files[step.destination] = made
    reader.script(recipe.own_script)
    return reader.inventory


class _Reader:
    def __init__(self) -> None:
        self.inventory = Inventory()
        self.files = self.inventory.files
        self.folders = set(paths.GENERIC)
        self.variables = {"HOME": "/root"}
        self.cwd = "/"
        self.depth = 0
        self.commands = 0
        self.program_bytes = 0
        self.log: list[str] = []

    def script(self, text: str) -> None:
        piped = calls.Command()
        for command in calls.commands(text, self.variables):
            self.commands += 1
            if self.commands > MAX_COMMANDS:
                return
            command.stdin = command.stdin or piped.stdin
            command.inputs += piped.inputs
            self.command(command)
            piped = calls.Command()
            if command.end == "|" and command.words:
                piped.stdin = self._printed(command)
                piped.inputs = command.words[1:] if command.words[0] in ENCODERS else []

    def command(self, command: calls.Command) -> None:
        words = command.words
        if words and words[0] in INERT and not command.outputs:
            return
        if words and self._assigns(words):
            return
        call = calls.call_of(words)
        tool = paths.name(call.program)
        outputs = self._resolve(command.outputs)
        if tool == "tee":
            outputs += self._resolve(call.arguments)
        if outputs:
            read = [*command.inputs, *call.arguments] if tool in ENCODERS else []
            sources = self._consume(self._resolve(read), but=outputs)
            for path in outputs:
                earlier = self.files[path].text if command.appends and path in self.files else ""
                self._make(path, Made(text=(earlier + self._printed(command))[:MAX_TEXT], sources=sources))
        if tool in ("echo", "printf", "cat", "tee"):
            return
        is_installed = (
            call.program.startswith("/") and "/bin/" in call.program and call.program not in self.files
        )
        if call.interpreter or ("/" in call.program and not is_installed):
            self._execute(call, command, outputs)
        else:
            self._tool(tool, call.arguments, command)

    def _assigns(self, words: list[str]) -> bool:
        if words[0] == "for" and len(words) > 1:
            self.variables[words[1]] = ANY
            return True
        settings = words[1:] if words[0] in ("export", "local", "readonly") else words
        if not all(map(ASSIGNMENT.match, settings)):
            return False
        self.variables.update(setting.partition("=")[::2] for setting in settings)
        return True

    def _printed(self, command: calls.Command) -> str:
        return (
            " ".join(command.words[1:]) + "\n"
            if command.words[:1] in (["echo"], ["printf"])
            else command.stdin
        )

    def _resolve(self, words: Iterable[str]) -> list[str]:
        return [path for word in words if (path := paths.resolve(word, self.cwd))]

    def _make(self, path: str, made: Made) -> None:
        if len(self.files) < MAX_FILES:
            self.files[path] = made
            self.folders.update(paths.ancestors(path))
            if made.is_folder:
                self.folders.add(path)
            else:
                self.log.append(path)

    def _under(self, path: str) -> list[str]:
        """The known paths that a file, folder or glob covers."""
        if ANY in path:
            return [p for p in self.files if paths.matches(path, p) or paths.matches(f"{path}/{ANY}", p)]
        if path in self.folders:
            return [p for p in self.files if paths.within(p, path)]
        return [path] if path in self.files else []

    def _consume(self, given: Iterable[str], but: Sequence[str] = ()) -> tuple[str, ...]:
        found = [p for path in given for p in self._under(re.sub(r"%\d*d", ANY, path)) if p not in but]
        for path in found:
            self.files[path].consumed = True
        return tuple(found)

    def _derive(self, outputs: list[str], given: Iterable[str], *, compiled: bool = False) -> None:
        sources = self._consume(given, but=outputs)
        inputs = [self.files[source] for source in sources]
        code = "\n".join(made.code or made.text for made in inputs)[:MAX_TEXT] if compiled else ""
        earlier = tuple(source for made in inputs for source in made.sources)[:100]
        for path in outputs:
            self._make(path, Made(sources=sources + earlier, code=code, compiled=compiled))

    def _tool(self, tool: str, arguments: Sequence[str], command: calls.Command) -> None:
        operands = self._resolve(arguments)
        if tool in SPEAKERS:
            self.inventory.prose += [word for word in (*arguments, command.stdin) if " " in word]
        match tool:
            case "cd" | "pushd":
                self.cwd = operands[0] if operands else "/"
            case "mkdir" | "touch":
                for path in operands:
                    if path not in self.files:
                        self._make(path, Made(is_folder=tool == "mkdir", empty=tool == "touch"))
            case "rm" | "shred" | "unlink":
                self._remove(operands)
            case "cp" | "mv" | "install" if len(operands) > 1:
                for source in operands[:-1]:
                    self._copy(source, operands[-1], into=arguments[-1].endswith("/"), move=tool == "mv")
            case "ln" if len(operands) == 2:
                target = paths.resolve(arguments[-2], paths.parent(operands[1]))
                self._make(operands[1], Made(link=target, sources=(target,)))
            case "git":
                self._git(arguments)
            case "sqlite3" if operands:
                if operands[0] not in self.files:
                    self._derive(operands[:1], self._resolve(command.inputs))
                self._consume(self._resolve(command.inputs))
            case "tar" | "zip" if len(operands) > 1:
                self._archive(tool, arguments)
            case "gzip" | "bzip2" | "xz" if not command.outputs:
                for path in operands:
                    self._derive([path + {"gzip": ".gz", "bzip2": ".bz2", "xz": ".xz"}[tool]], [path])
                self._remove([] if "-k" in arguments else operands)
            case "dd":
                self._derive(self._resolve(word[3:] for word in arguments if word.startswith("of=")), [])
            case "cargo" | "go" | "pyinstaller" | "make":
                self._build(tool, arguments, operands)
            case _ if tool in COMPILERS:
                stems = [source.removesuffix(".rs") for source in operands if source.endswith(".rs")]
                self._derive(self._option(arguments, ("-o",)) or stems, operands, compiled=True)
                if "-" in arguments:
                    for path in self._option(arguments, ("-o",)):
                        self.files.get(path, Made()).code = command.stdin
            case _ if tool in OUTPUT_OPTIONS:
                read = self._option(arguments, ("-in",)) if tool == "openssl" else operands
                self._derive(self._option(arguments, OUTPUT_OPTIONS[tool]), read)
            case _ if tool in OUTPUT_IS_LAST:
                named = [path for path in operands if "." in path or tool in ("truncate", "mkfifo")]
                self._derive(named[-1:], named[:-1])

    def _option(self, arguments: Sequence[str], flags: Sequence[str]) -> list[str]:
        return self._resolve(value for flag, value in itertools.pairwise(arguments) if flag in flags)

    def _remove(self, given: Iterable[str]) -> None:
        for path in given:
            for each in self._under(path):
                del self.files[each]

    def _copy(self, source: str, target: str, *, into: bool, move: bool) -> None:
        if into or target in self.folders:
            target = f"{target}/{paths.name(source)}"
        found = self._under(source)
        if not found and ANY not in target:
            project = source.partition("/target/")[0] if "/target/" in source else ""
            self._derive([target], [project] if project else [], compiled=bool(project))
        for path in found:
            made = self.files.pop(path) if move else self.files[path]
            copy = made if move else dataclasses.replace(made, sources=(path, *made.sources), consumed=False)
            made.consumed |= not move
            moved = (
                f"{paths.parent(target)}/{paths.name(path)}"
                if ANY in source
                else target + path[len(source) :]
            )
            self._make(moved, copy)

    def _git(self, arguments: Sequence[str]) -> None:
        words = [word for word in arguments if not word.startswith("-")]
        if words[:1] == ["init"]:
            self.inventory.repositories.add(next(iter(self._resolve(words[1:2])), self.cwd))
        elif words[:1] == ["add"]:
            for path in self._resolve(words[1:] or ["."]):
                for each in self._under(path):
                    self.files[each].committed = True
        elif words[:1] == ["clone"] and len(words) > 1:
            for folder in self._resolve(
                [paths.name(words[-1]).removesuffix(".git") if "://" in words[-1] else words[-1]]
            ):
                self.inventory.repositories.add(folder)
                self._make(f"{folder}/{ANY}", Made())

    def _archive(self, tool: str, arguments: Sequence[str]) -> None:
        if tool == "tar" and "c" not in arguments[0].replace("--exclude", ""):
            return
        folder = next(iter(self._option(arguments, ("-C",))), self.cwd)
        flags = ("", *arguments)
        words = [
            word
            for flag, word in zip(flags, arguments, strict=False)
            if flag not in ("-C", "-P") and word[:1] != "-"
        ]
        words = words[tool == "tar" and not arguments[0].startswith("-") :]
        members = [folder if word in (".", ANY) else paths.resolve(word, folder) for word in words[1:]]
        self._derive(self._resolve(words[:1]), [member for member in members if member not in paths.GENERIC])

    def _build(self, tool: str, arguments: Sequence[str], operands: list[str]) -> None:
        sources = [path for path in operands if paths.suffix(path) in (".go", ".py")]
        if tool == "go" and "build" in arguments:
            default = self._resolve(paths.name(source).removesuffix(".go") for source in sources[:1])
            package = [f"{self.cwd}/{ANY}.go"]
            self._derive(self._option(arguments, ("-o",)) or default, sources or package, compiled=True)
        elif tool == "pyinstaller" and sources:
            folder = next(iter(self._option(arguments, ("--distpath",))), f"{self.cwd.rstrip('/')}/dist")
            named = self._option(arguments, ("--name", "-n")) or [sources[0].removesuffix(".py")]
            self._derive([f"{folder}/{paths.name(named[0])}"], sources, compiled=True)

    def _execute(self, call: calls.Call, command: calls.Command, outputs: list[str]) -> None:
        path = paths.resolve(call.program, self.cwd) or next(iter(self._resolve(command.inputs)), "")
        made = self.files.get(path)
        code = call.code or (made.text if made else "" if call.program else command.stdin)
        self.program_bytes += len(code)
        if command.end == "&" or self.depth >= MAX_NESTING or self.program_bytes > MAX_PROGRAM_BYTES:
            return
        start, cwd = len(self.log), self.cwd
        self.depth += 1
        interpreter = call.interpreter or ("python" if "python" in code.partition("\n")[0] else "bash")
        if made and (made.compiled or interpreter not in ("python", "bash")):
            # An argument that names no file yet is where it writes.
            given = self._resolve(word for word in call.arguments if "/" in word)
            new = [
                path for path in given if self.inventory.files.get(path) is None and path not in self.folders
            ]
            self._derive([*new, *self._resolve(WRITTEN_IN_C.findall(made.code or made.text))], [])
        elif interpreter == "python":
            self._python(code, [path, *call.arguments])
        elif interpreter == "bash":
            self.script(code)
        self.depth -= 1
        self.cwd = cwd
        if made:
            made.ran = True
            made.products = (*outputs, *self.log[start : start + 100])

    def _python(self, code: str, arguments: list[str]) -> None:
        try:
            effects = read_program(parse(code), cwd=self.cwd, arguments=arguments)
        except TmaxError:
            return
        self.inventory.prose += effects.prose
        for path, use in effects.uses.items():
            if Use.FOLDER in use:
                self._make(path, Made(is_folder=True))
            elif use & (Use.WRITE | Use.DATABASE) and (path not in self.files or path in effects.written):
                self._make(path, Made(text="\n".join(effects.written.get(path, ()))[:MAX_TEXT]))
        self.cwd = effects.cwd
        for run in effects.runs:
            self.command(
                calls.Command([*([run.interpreter] if run.interpreter else []), run.program, *run.arguments])
            )
        self._remove(
            p
            for p, use in effects.uses.items()
            if Use.DELETE in use and ANY not in p and Use.EXISTS not in use and Use.FOLDER not in use
        )
