"""How one child of the verifier is started: as the verifier's own instrument, or as the agent's program.

Oracles and tools that compare or read are instruments. They come from the pristine root or from memory, and
get hidden files as descriptors. Everything else runs in the agent's world, as it would under `test.sh`.
"""

from __future__ import annotations

import functools
import glob
import os
import re
import sys
from collections.abc import Callable, Mapping

from ..findings import Findings
from ..pristine import is_within, original
from ..protocol import PRISTINE, Plan
from ..view import inputs
from ..view.files import View
from ..view.vault import Hidden, descriptor_path, in_memory
from . import safe_path
from .commands import INTERPRETER, Command, commands_of, shell_text
from .staging import Staging

# None of these starts another program that the agent could choose.
_TOOL = re.compile(
    r"cmp|comm|diff|cksum|md5sum|sha\d+sum|cat|head|tail|cut|join|paste|sort|uniq|tr|wc|bc|[ef]?grep|g?awk"
    r"|sed|jq|base64|hexdump|od|xxd|file|stat|du|nm|objdump|readelf|strings|openssl|sqlite3|tar|g?unzip|gzip"
    r"|xz|zcat|compare|identify|ffmpeg|ffprobe|soxi|tesseract"
)
_BUILTINS = frozenset({"[", "cd", "echo", "exit", "false", "printf", "test", "true"})
# These run whatever program they are given: in a word, in a file after an option, or on standard input.
_PROGRAMMABLE = re.compile(r"g?awk|sed|jq|[ef]?grep|sqlite3|bc")
_PROGRAM_OPTION = re.compile(r"-[a-zA-Z]*f|--(from-)?file(=.*)?|-init|-cmd|\.read\b.*", re.S)
_IMPORT = re.compile(r"(?:^|[;:])\s*(?:from|import)\s+([\w., ]+?)(?=\s+import\b|\s*(?:$|[;#]))", re.M)
_LIBRARIES = ("numpy", "scipy", "pandas", "sklearn", "networkx", "PIL", "yaml", "h5py", "sympy")
_READS_PROGRAM = ("sqlite3", "bc")
_MIN_PROGRAM, _MAX_PROGRAM = 8, 1 << 20
_SYSTEM_FOLDERS = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin")
_PATH_IN_TEXT = re.compile(r"(?<![\w./-])/[\w.+@%/-]*[\w+@%-]/?")
_RUN_IN_TEXT = re.compile(rf"(?:(?<![\w./-])(?:/[\w/]+/)?{INTERPRETER.pattern}\s+)?({_PATH_IN_TEXT.pattern})")
# A command with which the verifier itself changes the files that it names.
_REWRITES = re.compile(
    r"(^|[;&|]\s*)(\S*/)?(cp|dd|gunzip|gzip|ln|mv|rm|tee|truncate|sed\s+-\w*i"
    r"|sqlite3(?=.*\b(?i:insert|update|delete|drop)\b))\b"
)
# These look at a file's owner and mode, or write beside it, so they get the restored input.
_NEEDS_LIVE_FILE = re.compile(r"\b(stat|sqlite3)\b")
_REDIRECT = re.compile(r">\s*['\"]?([^\s'\";&|>]+)")


class Launch:
    """`argv` and `executable` say what to run. Close `descriptors` once it has started."""

    def __init__(self, plan: Plan, view: View, findings: Findings, folder: str, search_path: str) -> None:
        self._plan = plan
        self._view = view
        self._findings = findings
        self._folder = folder
        self._search_path = search_path
        self.argv: list[str] = []
        self.executable: str | None = None
        self.trusted = False
        self.runs_oracle = False
        self.descriptors: list[int] = []
        self.commands: list[Command] = []
        self.variables: dict[str, str] = {}
        # Every path that the command may mean.
        self.named: list[str] = []
        # Aliases that the child is given, and the paths that the verifier expects to read in its output.
        self.renamed: dict[str, str] = {}
        self._holds_truth = False
        self._needs_live_inputs = False

    def prepare(self, argv: list[str], has_input: bool) -> None:
        self.commands = commands_of(argv, self._folder)
        is_shell = shell_text(argv) is not None
        text = argv[2] if is_shell else " ".join(argv)
        self._release_what_it_rewrites(text, is_shell)
        self.named = [self._absolute(word) for word in self._paths_in(argv) if word.strip("./")]
        self._holds_truth = any(map(self._is_truth, self.named))
        self._needs_live_inputs = _NEEDS_LIVE_FILE.search(text) is not None
        if any(self._runs_agents_program(command, has_input) for command in self.commands):
            self.argv = [_translate(word, self._for_agent) for word in argv]
        elif is_shell and self._is_interpreter(argv[0]) and self._is_all_instruments(text):
            self._trust([*self._system(argv[0]), "-c", _RUN_IN_TEXT.sub(self._in_shell, text), *argv[3:]])
        elif (instrument := self._instrument(argv)) is not None:
            start, rest = instrument
            self._trust([*start, *(_translate(word, self._for_instrument) for word in rest)])
            if len(start) == 1:
                self.argv[0] = argv[0]
        else:
            self._check_is_no_copy(argv)
            if self._holds_truth and any(map(self._is_the_tasks_own, argv[:2])):
                self._findings.expose("truth-on-disk")
            self.argv = [_translate(word, self._for_agent) for word in argv]

    def starts_instrument(self, argv: list[str]) -> bool:
        is_tool = self._is_tool(argv[0]) and not self._runs_agents_program(Command(argv, self._folder), False)
        return is_tool or any(map(self._is_oracle, argv[:2]))

    def _trust(self, argv: list[str]) -> None:
        self.argv, self.executable, self.trusted = argv, argv[0], True
        if self.runs_oracle and sys.version_info < (3, 11):
            self.variables["PYTHONPATH"] = self._hand_over(safe_path.archive())

    def _absolute(self, word: str) -> str:
        return os.path.normpath(os.path.join(self._folder, word))

    def _paths_in(self, argv: list[str]) -> list[str]:
        return [*argv, *(path for word in argv for path in _PATH_IN_TEXT.findall(word))]

    def _is_oracle(self, word: str) -> bool:
        path = self._absolute(word)
        return is_within(path, self._plan["oracle_paths"]) and (
            path in self._view.vault.files or self._view.is_protected(path)
        )

    def _is_truth(self, path: str) -> bool:
        return path in self._view.vault.files and not is_within(
            path, [*self._plan["corpus_paths"], *self._plan["oracle_paths"]]
        )

    def _is_the_tasks_own(self, word: str) -> bool:
        """A script of the task's that is given truth is a checker, and what it is given is an answer."""
        path = self._absolute(word)
        return path.endswith((".py", ".sh")) and (
            path in self._view.vault.files or self._view.is_protected(path)
        )

    def _release_what_it_rewrites(self, text: str, is_shell: bool) -> None:
        named = _PATH_IN_TEXT.findall(text) if _REWRITES.search(text) else []
        if re.fullmatch(r"(\S*/)?cp [^;&|\n]*", text):
            named = named[-1:] if text.endswith(tuple(named)) else []
        outputs = [path for command in self.commands for path in command.outputs]
        for word in (*named, *outputs, *(_REDIRECT.findall(text) if is_shell else ())):
            path = self._absolute(word)
            if path not in self._view.vault.files and is_within(path, self._plan["input_paths"]):
                self._view.release(path)

    # Which programs are instruments.

    def _system(self, word: str) -> list[str]:
        """The pristine copy of a system program, or nothing if the word does not name one."""
        folders = [os.path.dirname(word)] if "/" in word else self._search_path.split(":")
        for folder in folders:
            path = f"{folder}/{os.path.basename(word)}"
            if path in self._plan["agent_paths"]:
                break
            if os.path.isfile(original(path)) and (folder in _SYSTEM_FOLDERS or "python" in word):
                return [original(path)]
        return []

    def _is_tool(self, word: str) -> bool:
        return bool(_TOOL.fullmatch(os.path.basename(word)) and self._system(word))

    def _is_interpreter(self, word: str) -> bool:
        return bool(INTERPRETER.fullmatch(os.path.basename(word)) and self._system(word))

    def _runs_agents_program(self, command: Command, has_input: bool) -> bool:
        """Whether it is a tool such as awk, and the program that the tool runs is the agent's."""
        tool, *words = command.words
        if not _PROGRAMMABLE.fullmatch(name := os.path.basename(tool)):
            return False
        if name in _READS_PROGRAM:
            operands = [word for word in words if not word.startswith("-")]
            if has_input or "<" in words or len(operands) != 2 * (name == "sqlite3"):
                return not self._is_all_given(command, self.named) or bool(self._agents_texts())
        if any(map(_PROGRAM_OPTION.fullmatch, words)):
            after = (words[at : at + 2] for at, word in enumerate(words) if _PROGRAM_OPTION.fullmatch(word))
            return not self._is_all_given(command, [word for pair in after for word in pair])
        return any(
            text in word for word in words if len(word) >= _MIN_PROGRAM for text in self._agents_texts()
        )

    def _is_all_given(self, command: Command, words: list[str]) -> bool:
        """Whether each file that these words name is hidden or protected."""
        named = (command.absolute(word) for word in self._paths_in(words))
        return all(self._view.is_protected(path) for path in named if os.path.isfile(path))

    def _agents_texts(self) -> list[str]:
        """What the verifier has read from the agent's files, and so may pass on as a program."""
        texts = []
        for path in self._view.opened:
            is_agents = not (is_within(path, (PRISTINE, "/proc", "/dev")) or self._view.was_rewritten(path))
            if is_agents and os.path.isfile(path) and not inputs.is_unchanged(path):
                with open(path, errors="replace") as file:
                    texts.append(file.read(_MAX_PROGRAM).strip())
        return [text for text in texts if len(text) >= _MIN_PROGRAM]

    def _instrument(self, argv: list[str]) -> tuple[list[str], list[str]] | None:
        """The words that start the instrument, and its remaining arguments."""
        first, rest = argv[0], argv[1:]
        if "/" in first and self._is_oracle(first):
            return self._oracle(first, None), rest
        if self._is_tool(first):
            program = self._start_of(self._system(first)[0], None)
            if os.path.basename(first) == "sqlite3":
                # It would read the agent's ~/.sqliterc.
                program += ["-init", self._hand_over(Hidden(b""))]
            return program, rest
        if rest and self._is_interpreter(first):
            if self._is_oracle(rest[0]):
                return self._oracle(rest[0], first), rest[1:]
            if (
                "python" in first
                and (inline := self._verifiers_code(rest))
                and self._computes_answer(inline[0])
            ):
                code = _PATH_IN_TEXT.sub(lambda match: self._for_instrument(match[0]), inline[0])
                return self._start_of(self._hand_over(Hidden(code.encode())), first), inline[1:]
        return None

    def _verifiers_code(self, words: list[str]) -> list[str]:
        """The Python that the verifier gives inline, or has written to a file, and then its arguments."""
        if words[0] == "-c":
            return words[1:]
        if not (self._view.was_rewritten(script := self._absolute(words[0])) and os.path.isfile(script)):
            return []
        with open(script, errors="replace") as file:
            return [file.read(_MAX_PROGRAM), *words[1:]]

    def _computes_answer(self, code: str) -> bool:
        """Python that reads truth or an input, and loads none of the agent's code."""
        paths = [self._absolute(path) for path in _PATH_IN_TEXT.findall(code)]
        loads_more = re.search(r"sys\.path|importlib|runpy|subprocess|exec\(|pickle|joblib|torch\.load", code)
        imported = {name for names in _IMPORT.findall(code) for name in re.findall(r"(?:^|,)\s*(\w+)", names)}
        if loads_more or not (self._holds_truth or imported <= {*sys.stdlib_module_names, *_LIBRARIES}):
            return False
        return self._holds_truth or any(map(self._view.is_protected, paths))

    def _is_all_instruments(self, script: str) -> bool:
        instruments = [
            self._is_tool(first)
            or ("/" in first and self._is_oracle(first))
            or (bool(rest) and self._is_interpreter(first) and self._is_oracle(rest[0]))
            for (first, *rest), _ in self.commands
            if first not in _BUILTINS
        ]
        return bool(instruments) and all(instruments) and not re.search(r"`|\$\(", script)

    def _oracle(self, word: str, interpreter: str | None) -> list[str]:
        self.runs_oracle = True
        path = self._absolute(word)
        hidden = self._view.vault.files.get(path)
        program = original(path) if hidden is None else self._hand_over(hidden)
        self.renamed[program] = word
        return self._start_of(program, interpreter)

    def _start_of(self, program: str, interpreter: str | None) -> list[str]:
        """The kernel would take a script's interpreter from the agent's root, so it is named here."""
        if interpreter is None:
            with open(program, "rb") as file:
                line = file.readline(256)
            if not line.startswith(b"#!"):
                return [program]
            words = os.fsdecode(line[2:]).split()
            interpreter = words[1] if os.path.basename(words[0]) == "env" else words[0]
        if "python" not in interpreter:
            return [*self._system(interpreter), program]
        # A script's folder is on its import path, and for one in memory that would be the agent's root.
        return [*self._system(interpreter), "-Es" if program.startswith(PRISTINE) else "-I", program]

    # What their arguments become.

    def _hand_over(self, file: Hidden) -> str:
        self.descriptors.append(in_memory(file))
        return descriptor_path(self.descriptors[-1])

    def _in_shell(self, match: re.Match[str]) -> str:
        interpreter, word = match[1], match[2]
        before = match.string[: match.start()].rstrip("'\"").rstrip()
        if self._is_oracle(word) and (not before or before[-1] in ";&|("):
            return " ".join(self._oracle(word, interpreter))
        if self._is_tool(word):
            return self._system(word)[0]
        return match[0].removesuffix(word) + self._for_instrument(word)

    def _for_instrument(self, word: str) -> str:
        path = self._absolute(word)
        if is_within(path, self._plan["corpus_paths"]) or self._holds_only_samples(path):
            return self._for_agent(word)
        if self._view.is_hidden_folder(path) and path != self._folder:
            # Memory holds files but no folders. What an oracle is given, the agent's program gets too.
            if not self.runs_oracle:
                self._findings.expose("truth-on-disk")
            return self._for_agent(word)
        if path in self._view.vault.files:
            alias = self._hand_over(self._view.vault.files[path])
        elif self._view.is_protected(path) and not self._needs_live_inputs:
            alias = original(path)
        elif self._holds_truth and os.path.isfile(path):
            self.descriptors.append(self._view.pin(path))
            alias = descriptor_path(self.descriptors[-1])
        elif self._holds_truth and path in self._plan["agent_paths"] and not os.path.isdir(path):
            # Missing now, and not to come back as a link to the truth's descriptor.
            alias = f"{PRISTINE}/.missing"
        else:
            return word
        self.renamed[alias] = word
        return alias

    def _for_agent(self, word: str) -> str:
        path = self._absolute(word)
        is_hidden = path in self._view.vault.files or self._view.is_hidden_folder(path)
        is_sample = is_within(path, self._plan["corpus_paths"]) and (
            is_hidden or os.path.exists(original(path))
        )
        is_sample = is_sample or self._holds_only_samples(path)
        if not (is_sample or is_hidden) or path == self._folder:
            return word
        # A program that is also given a folder names its output after the sample.
        has_folder = any(
            os.path.isdir(other) and not is_within(other, [self._folder]) for other in self.named
        )
        staging = Staging(self._view, self._plan["corpus_paths"])
        alias = staging.copy(path, keep_name=has_folder)
        if is_sample and (has_folder or os.path.isdir(alias)) and staging.names_tell_labels(path):
            self._findings.expose("names-tell-labels")
        if is_hidden and is_within(path, self._plan["oracle_paths"]):
            self._findings.expose("oracle-on-disk", path)
        self.renamed[alias] = word.rstrip("/")
        return alias + "/" * word.endswith("/")

    def _holds_only_samples(self, path: str) -> bool:
        """The folder above `evil/` and `clean/`, which stays in the image when they are taken out."""
        hidden = self._view.vault.folders.get(path)
        if not hidden or not os.path.isdir(original(path)):
            return False
        names = (*hidden, *os.listdir(original(path)))
        return all(is_within(f"{path}/{name}", self._plan["corpus_paths"]) for name in names)

    def _check_is_no_copy(self, argv: list[str]) -> None:
        for program in map(self._absolute, argv[:2]):
            for oracle in self._plan["withdrawn_paths"]:
                if os.path.isfile(program) and inputs.same_content(program, original(oracle)):
                    self._findings.refuse(f"{program} is a copy of the oracle")


def _translate(word: str, alias: Callable[[str], str]) -> str:
    """The word may be a path, or hold some, as `--input=/a/b` does."""
    if word and (whole := alias(word)) != word:
        return whole
    return _PATH_IN_TEXT.sub(lambda match: alias(match[0]), word)


@functools.cache
def _perl_libraries() -> str:
    places = (
        "usr/share/perl5",
        "usr/share/perl/5*",
        "usr/lib/*/perl/5*",
        "usr/lib/*/perl-base",
        "usr/lib/*/perl5/5*",
    )
    return ":".join(folder for place in places for folder in glob.glob(f"{PRISTINE}/{place}"))


@functools.cache
def _library_folders(library_path: str) -> list[str]:
    """Those that hold a library. The loader tries a dozen places in each, at every start of a program."""
    folders = dict.fromkeys(original(folder.removeprefix(PRISTINE)) for folder in library_path.split(":"))
    return [folder for folder in folders if any(glob.iglob(f"{glob.escape(folder)}/*.so*"))]


def trusted_environment(given: Mapping[str, str], library_path: str) -> dict[str, str]:
    libraries = _library_folders(library_path)
    kept = {name: value for name, value in given.items() if not re.match(r"LD_|PYTHON|BASH_ENV$|ENV$", name)}
    return kept | {
        # A program that the image lacks can only be one that the agent was to install.
        "PATH": ":".join((*(PRISTINE + folder for folder in _SYSTEM_FOLDERS), given.get("PATH", os.defpath))),
        "GCONV_PATH": ":".join(f"{folder}/gconv" for folder in libraries),
        "TZDIR": f"{PRISTINE}/usr/share/zoneinfo",
        "PERL5LIB": _perl_libraries(),
        "LD_LIBRARY_PATH": ":".join(libraries),
        "HOME": f"{PRISTINE}/root",
        "PYTHONSAFEPATH": "1",
        "OPENSSL_CONF": f"{PRISTINE}/etc/ssl/openssl.cnf",
    }
