"""What a verifier's source says of itself."""

import ast
import re
import sys
import warnings
from dataclasses import dataclass
from functools import cached_property

from tmax15k_env.analysis.paths import has_name
from tmax15k_env.errors import TmaxError

IMAGE_PYTHON = (3, 10)
SUSPECT_FIELD = re.compile(r"""f"[^"\n]*\{[^{}"\n]*["\\]|f'[^'\n]*\{[^{}'\n]*['\\]|f(\"{3}|\'{3})""")
F_STRING_OPENING = re.compile(rb"""(?<![\w'"])r?fr?(\"{3}|\'{3}|"|')""")

# Loading the image's pytest plugins costs more than the rest of a grade, so only these signs of one do it.
_NEEDS_PLUGINS = re.compile(r"mark\.(?!parametrize|skip|xfail)|async def test|\b(mocker|benchmark)\s*[,)]")
_FUZZES_BY_HASH = re.compile(r"(?<![\w.])hash\(|\b(choices?|sample|shuffle)\(\s*(list|tuple)\(")
GIT = re.compile(r"\bgit\b|\brepo(s|sitory|sitories)?\b", re.IGNORECASE)
INODES = re.compile(
    r"st_ino|st_nlink|same(open)?(file|stat)|\binodes?\b|hard.?link| -(ef|inum|links)\b", re.I
)
# A verifier that extends its own import path, or installs packages, may rightly import what the image lacks.
_FINDS_OWN_MODULES = re.compile(r"sys\.path|site\.addsitedir|\bpip3?\b.{0,20}\binstall\b")
# Signs that a verifier deals with the agent's processes other than by starting one and waiting for it.
_NEEDS_RUNNING_AGENT = re.compile(
    r"socket|requests|urllib|http\.client|httpx|grpc|redis|localhost|127\.0\.0|sleep\(|psutil|/proc/|mkfifo"
    r"|threading|concurrent\.|multiprocessing|asyncio|os\.(fork|popen|spawn)"
)
_TIMEOUT = re.compile(r"timeout\w*\s*=\s*(\d+)", re.IGNORECASE)
_TIMES_CALLS = re.compile(r"time\.(time|perf_counter|monotonic)")
_WRITES_SQL = re.compile(
    r"\b(insert\s+(or\s+\w+\s+)?into|update\s+\w+\s+set|delete\s+from|(drop|alter|create)\s+\w+\s)", re.I
)
_FIFOS = re.compile(r"(?i:fifo)|[Pp]ipe(?!line)")
_SEES_INDEXES = re.compile(
    r"sqlite_master|sqlite_schema|index_list|explain|perf_counter|time\.time", re.IGNORECASE
)
_METRIC = re.compile(
    r"assert +\w*(mse|mae|ssim|psnr|f1|accuracy|speedup|recall|jaccard|correlation|score)\w* *[<>]"
)


@dataclass(frozen=True)
class VerifierText:
    """Signs that need no syntax tree, and so hold in comments and inline scripts too."""

    source: str

    def __contains__(self, text: str) -> bool:
        return text in self.source

    def has_name(self, name: str) -> bool:
        return has_name(self.source, name)

    @cached_property
    def needs_plugins(self) -> bool:
        return bool(_NEEDS_PLUGINS.search(self.source))

    @property
    def fuzzes_by_hash(self) -> bool:
        """Whether its cases may depend on the hashes of strings: directly, or by drawing from a set."""
        return bool(_FUZZES_BY_HASH.search(self.source))

    @cached_property
    def finds_own_modules(self) -> bool:
        return bool(_FINDS_OWN_MODULES.search(self.source))

    @cached_property
    def needs_running_agent(self) -> bool:
        return bool(_NEEDS_RUNNING_AGENT.search(self.source))

    @cached_property
    def times_calls(self) -> bool:
        """Then its samples cannot be run ahead of time, in another order."""
        return bool(_TIMES_CALLS.search(self.source))

    @cached_property
    def writes_sql(self) -> bool:
        return bool(_WRITES_SQL.search(self.source))

    @cached_property
    def expects_fifos(self) -> bool:
        return bool(_FIFOS.search(self.source))

    @cached_property
    def sleeps(self) -> bool:
        return "sleep" in self.source

    @cached_property
    def longest_timeout(self) -> int:
        return max(map(int, _TIMEOUT.findall(self.source)), default=0)

    @cached_property
    def sees_indexes(self) -> bool:
        """Those of a database, by name or by the time that they save."""
        return bool(_SEES_INDEXES.search(self.source))

    @cached_property
    def asserts_metric(self) -> bool:
        return bool(_METRIC.search(self.source.lower()))

    @cached_property
    def has_threshold(self) -> bool:
        return "threshold" in self.source.lower()


def parse(source: str, version: tuple[int, int] | None = None) -> ast.Module:
    """Raises TmaxError if the source is not Python."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source, feature_version=version)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise TmaxError(f"the verifier does not parse: {error}") from error


def parse_as_image_would(source: str) -> tuple[ast.Module, str]:
    """The tree, empty if there is none, and why Ubuntu 22.04's Python would not parse the source."""
    try:
        tree = parse(source, IMAGE_PYTHON)
    except TmaxError as error:
        return ast.Module(_statements(source), []), str(error)
    if sys.version_info >= (3, 12) and (line := _newer_f_string(source, tree)):
        return tree, f"the verifier does not parse: an f-string needs Python 3.12 (line {line})"
    return tree, ""


def _newer_f_string(source: str, tree: ast.Module) -> int:
    """`feature_version` does not cover f-strings whose fields hold a backslash or the string's own quote."""
    if not SUSPECT_FIELD.search(source):
        return 0
    lines = source.encode().splitlines()
    for node in ast.walk(tree):
        for part in node.values if isinstance(node, ast.JoinedStr) else ():
            if isinstance(part, ast.FormattedValue) and part.lineno == part.end_lineno:
                line = lines[part.lineno - 1]
                field = line[part.col_offset : part.value.end_col_offset]
                openings = F_STRING_OPENING.findall(line[: part.col_offset])
                if b"\\" in field or (openings and openings[-1] in field):
                    return part.lineno
    return 0


def _statements(source: str) -> list[ast.stmt]:
    try:
        return parse(source).body
    except TmaxError:
        return []


def required_imports(source: str) -> tuple[str, ...]:
    """The top-level modules that it imports outside any `try`, at its top or in a function."""
    names: set[str] = set()
    pending = list(_statements(source))
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            names.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module.partition(".")[0])
        elif not (isinstance(node, ast.Try) and node.handlers):
            pending += [
                child for part in ("body", "orelse", "finalbody") for child in getattr(node, part, ())
            ]
    return tuple(sorted(names))


def test_names(source: str) -> tuple[str, ...]:
    """The tests that pytest collects, as `test_x` or `TestY::test_x`, without parameters."""
    return tuple(tests_in(_statements(source)))


def tests_in(body: list[ast.stmt]) -> dict[str, ast.FunctionDef | ast.AsyncFunctionDef]:
    tests: dict[str, ast.FunctionDef | ast.AsyncFunctionDef] = {}
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            if node.name.startswith("test") and not any(
                "fixture" in ast.unparse(d) for d in node.decorator_list
            ):
                tests[node.name] = node
        elif isinstance(node, ast.ClassDef) and (
            node.name.startswith("Test") or any("TestCase" in ast.unparse(base) for base in node.bases)
        ):
            tests |= {f"{node.name}::{name}": test for name, test in tests_in(node.body).items()}
        elif isinstance(node, ast.If | ast.Try | ast.With):
            tests |= tests_in(node.body)
    return tests
