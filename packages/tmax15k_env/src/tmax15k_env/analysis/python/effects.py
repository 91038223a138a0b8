"""What a Python program does to files, programs and the network."""

import itertools
import re
from dataclasses import dataclass, field
from enum import IntFlag, auto

from tmax15k_env.analysis.paths import ANY, name, resolve
from tmax15k_env.analysis.python.values import MAX_ALTERNATIVES, Content, Items, Value, elements, texts
from tmax15k_env.analysis.shell import calls

MAX_NESTING = 4
MAX_RUNS = 500
PATH_IN_TEXT = re.compile(r"(?<![\w:/*])/[\w.*/-]+")


class Use(IntFlag):
    EXISTS = auto()
    STATUS = auto()
    """Its mode, owner, size, time or being a link."""
    READ = auto()
    LIST = auto()
    WRITE = auto()
    DELETE = auto()
    RUN = auto()
    ARGUMENT = auto()
    """Given to a child process, or as the folder that it runs in."""
    DATABASE = auto()
    LOAD = auto()
    """As code, into this very process."""
    FOLDER = auto()
    """Created as a folder."""


@dataclass(frozen=True, slots=True)
class Run:
    program: str
    """A path, or the name of a tool."""
    arguments: tuple[str, ...]
    paths: tuple[str, ...]
    """Those arguments and redirections that are paths."""
    interpreter: str = ""
    code: str = ""
    shell_line: str = ""
    """The shell string that it is part of."""


@dataclass
class Effects:
    cwd: str = ""
    uses: dict[str, Use] = field(default_factory=dict)
    names: dict[str, set[str]] = field(default_factory=dict)
    """The variables that held each path."""
    runs: dict[Run, None] = field(default_factory=dict)
    compared: set[frozenset[str]] = field(default_factory=set)
    """Pairs of files or programs whose contents meet directly."""
    checked: set[str] = field(default_factory=set)
    """Files whose own content is under test."""
    consulted: set[str] = field(default_factory=set)
    """Files that a test reads beside other files or programs."""
    literals: set[str] = field(default_factory=set)
    """What an output must equal or hold."""
    scripts: list[str] = field(default_factory=list)
    """Python that it writes to a file."""
    pinned: set[str] = field(default_factory=set)
    """Those of them that must equal a literal."""
    content_names: dict[str, set[str]] = field(default_factory=dict)
    """The variables that held each file's content."""
    sent: set[str] = field(default_factory=set)
    """Paths told to a service or on a program's input, which must then find them by itself."""
    imports: set[str] = field(default_factory=set)
    loaders: set[str] = field(default_factory=set)
    """Calls that run code from a file."""
    extends_import_path: bool = False
    addresses: set[str] = field(default_factory=set)
    """Of connections; `*` where unknown."""
    prose: list[str] = field(default_factory=list)
    """Text drawn into a picture."""
    written: dict[str, list[str]] = field(default_factory=dict)
    touched: set[str] = field(default_factory=set)
    """The paths, programs and addresses of the test that is being read."""

    def paths(self, value: Value) -> list[str]:
        return [path for atom in value if isinstance(atom, str) and (path := resolve(atom, self.cwd))]

    def use(self, value: Value, how: Use) -> Value:
        """Gives the files' contents."""
        paths = self.paths(value)
        for path in paths:
            known = self.uses.get(path)
            if known is not how:
                self.uses[path] = how if known is None else known | how
        if how is not Use.EXISTS:
            self.touched.update(paths)
        return tuple(map(Content, paths))

    def send(self, message: Value) -> None:
        for text in texts(elements(elements(message))):
            for path in self.paths(tuple(PATH_IN_TEXT.findall(text))) if "/" in text else ():
                self.sent.add(path)

    def start(self, command: Value, cwd: Value) -> Value:
        """Records a child process, and gives its output."""
        self.touched.add(ANY)
        self.use(cwd, Use.ARGUMENT)
        folder = next(iter(self.paths(cwd)), self.cwd)
        programs: list[str] = []
        for atom in command:
            if isinstance(atom, str):
                programs += self._shell(atom, folder, 0)
            elif isinstance(atom, Items):
                options = [texts(part) or [ANY] for part in atom.parts]
                rest = [word for part in options[3:] for word in part]
                for head in itertools.islice(itertools.product(*options[:3]), MAX_ALTERNATIVES):
                    programs += self._command(calls.Command([*head, *rest]), folder, "", 0)
        return tuple(map(Content, dict.fromkeys(programs))) or (Content(ANY),)

    def _shell(self, line: str, cwd: str, depth: int) -> list[str]:
        programs: list[str] = []
        for command in calls.commands(line, {"HOME": "/home/user"}):
            if command.words[:1] == ["cd"]:
                cwd = resolve(command.words[-1], cwd)
                self.use((cwd,), Use.ARGUMENT)
            else:
                programs += self._command(command, cwd, line, depth)
        return programs

    def _command(self, command: calls.Command, cwd: str, line: str, depth: int) -> list[str]:
        if len(self.runs) >= MAX_RUNS:
            return []
        call = calls.call_of(command.words)
        if call.code and call.interpreter == "bash" and depth < MAX_NESTING:
            return self._shell(call.code, cwd, depth + 1)
        is_path = "/" in call.program or bool(call.interpreter)
        program = (is_path and resolve(call.program, cwd)) or call.program
        if program.startswith(("/usr/bin/", "/bin/")):
            program = name(program)
        given = [word.rpartition("=")[2] for word in (*call.arguments, *command.inputs)]
        paths = tuple(p for word in given if ("." in word or "/" in word) and (p := resolve(word, cwd)))
        if program.startswith("/"):
            self.use((program,), Use.RUN)
        self.use(paths, Use.ARGUMENT)
        self.use(tuple(resolve(word, cwd) for word in command.outputs), Use.WRITE)
        self.runs[Run(program, call.arguments, paths, call.interpreter, call.code, line)] = None
        return [program] if program.startswith("/") else []
