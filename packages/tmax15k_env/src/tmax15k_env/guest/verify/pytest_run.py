"""The pytest run.

pytest is imported and configured in the supervisor before the agent acts, and waits in its collection hook.
To grade, the supervisor forks. The fork returns from that wait, sets up the guards and goes on.
"""

from __future__ import annotations

import contextlib
import linecache
import os
import resource
import signal
import sys
import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple, NoReturn

import pytest

from .. import kernel
from ..findings import Findings, GuardFired
from ..protocol import PRISTINE, VERIFIER_PATH, Outcome, Plan, Preload, Probe
from ..spawn.children import Children
from ..view import hooks
from ..view.files import View
from ..view.vault import Hidden, Vault
from . import lean_pytest
from .imports import Imports

_MESSAGE_CHARACTERS = 500
_MODULE = Path(VERIFIER_PATH).stem
# Played once in a template, so that its forks find pytest's caches full.
_REHEARSAL = """
import pytest

@pytest.fixture
def given():
    yield 1

@pytest.mark.parametrize("number", [1, 2])
def test_rehearsal(given, number):
    assert given == number
"""
_CONFTEST = "/tests/conftest.py"


class Grading(NamedTuple):
    """What the supervisor hands to its fork."""

    plan: Plan
    code: CodeType
    findings: Findings
    truth: bytes
    environment: dict[str, str]
    projects: Sequence[str]
    library_path: str


def run_pytest(options: list[str], preload: Preload, wait_for_grading: Callable[[], Grading]) -> NoReturn:
    if is_lean := preload["left_out_plugins"] is not None:
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    arguments = [
        *("-c", os.devnull, "--rootdir", PRISTINE, "--noconftest"),
        *("--capture=no", "--assert=plain", "--tb=native", "--no-header", "--no-summary", "-qq"),
        *options,
    ]
    status = pytest.main(
        arguments, plugins=[_Run(wait_for_grading, is_lean and bool(preload["confinement"]))]
    )
    raise RuntimeError(f"pytest ended early with status {status!r}")


class _Verifier(pytest.Module):
    code: CodeType

    def _getobj(self) -> ModuleType:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = VERIFIER_PATH
        exec(self.code, vars(module))
        return module


class _Run:
    def __init__(self, wait_for_grading: Callable[[], Grading], rehearses: bool) -> None:
        self._rehearses = rehearses
        self._plan: Plan
        self._code: CodeType
        self._wait_for_grading = wait_for_grading
        self._findings: Findings
        self._view: View
        self._outcomes: dict[str, Outcome] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> NoReturn:
        lean_pytest.let_back_in()
        if self._rehearses:
            self._rehearse(session)
        grading = self._wait_for_grading()
        self._plan, self._code, self._findings = grading.plan, grading.code, grading.findings
        try:
            children = self._enter_agent_world(grading)
            probe = self._plan["probe"]
            report_seen = probe and _install_probe(probe, self._view, children)
            mapped = _native_code()
            try:
                self._run_tests(session)
            finally:
                if report_seen:
                    with hooks.suspended():
                        self._findings.send("seen", report_seen())
            if _native_code() - mapped:
                self._findings.expose("loads-agent-code")
            with contextlib.suppress(GuardFired):
                children.check()
            self._findings.send("stopped", "")
        except BaseException as error:
            self._findings.send("stopped", f"the verifier stopped early: {_describe(error)}")
        finally:
            os._exit(0)

    def _rehearse(self, session: pytest.Session) -> None:
        # Docker's guest, which plays once, imports these only if it needs them.
        import tarfile  # noqa: F401

        from . import shuffle  # noqa: F401

        self._code = compile(_REHEARSAL, "<rehearsal>", "exec", optimize=0)
        list(self._each_run(self._collect(session), stops_at_failure=False))
        self._outcomes.clear()
        session.testsfailed = 0
        del sys.modules[_MODULE]

    def _enter_agent_world(self, grading: Grading) -> Children:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # A core file would put an oracle's memory on the agent's disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        kernel.pin_name_service()
        # Python gives itself, and so its children, a UTF-8 locale where there is none.
        locale = {name: value for name, value in os.environ.items() if name == "LC_CTYPE"}
        os.environ.clear()
        os.environ.update(locale | grading.environment)
        # For this process alone: children get `os.environ`.
        os.putenv("OPENSSL_CONF", f"{PRISTINE}/etc/ssl/openssl.cnf")
        # As `test.sh` does. If the agent has cleared /tmp away, the verifier still needs one.
        for folder in ("/tmp", "/logs/verifier", "/tests"):
            with contextlib.suppress(OSError):
                os.makedirs(folder, exist_ok=True)
                os.chdir(folder)

        source = self._plan["verifier"]
        linecache.cache[VERIFIER_PATH] = (len(source), None, source.splitlines(True), VERIFIER_PATH)
        vault = Vault(grading.truth)
        vault.add(VERIFIER_PATH, Hidden(source.encode()))
        view = self._view = View(self._plan, vault, self._findings)
        children = Children(self._plan, view, self._findings, grading.library_path)
        Imports(self._plan, grading.projects, view, self._findings).install()
        children.install()
        if self._plan["corpus_paths"]:
            from .shuffle import Shuffle

            Shuffle(self._plan, view, self._findings).install()
        view.install()
        return children

    def _run_tests(self, session: pytest.Session) -> None:
        self._load_conftest(session)
        items = self._collect(session)
        for item in items:
            self._findings.send("collected", _name(item))
        consulted = {"": self._take_consulted()}
        for item in self._each_run(items, self._plan["stops_at_failure"]):
            consulted[item.nodeid] = self._take_consulted()
            self._findings.send("outcomes", self._outcomes[item.nodeid])
        if not any(map(_has_failed, self._outcomes.values())):
            self._repeat_on_live_inputs(session, consulted)

    def _repeat_on_live_inputs(self, session: pytest.Session, consulted: dict[str, set[str]]) -> None:
        """A test may check that an input is intact, so protecting it must not hide the agent's damage."""
        with hooks.suspended():
            if not (changed := self._view.changed_inputs(set().union(*consulted.values()))):
                return
            self._view.show_live_inputs()
        first, self._outcomes = self._outcomes, {}
        items = [
            i for i in self._collect(session) if changed & consulted[""].union(consulted.get(i.nodeid, ()))
        ]
        for item in self._each_run(items, self._plan["stops_at_failure"]):
            if (outcome := self._outcomes[item.nodeid]) != first.get(item.nodeid) and _has_failed(outcome):
                self._findings.refuse(f"{min(changed)} was changed, and {outcome['name']} fails on it")

    def _take_consulted(self) -> set[str]:
        taken, self._view.consulted = self._view.consulted, set()
        return taken

    def _load_conftest(self, session: pytest.Session) -> None:
        """The task's own, from memory. pytest itself would look on the agent's disk."""
        if _CONFTEST in self._view.vault.files:
            conftest = __import__("conftest")
            session.config.pluginmanager.register(conftest, "task")
            if start := getattr(conftest, "pytest_sessionstart", None):
                start(*[session][: start.__code__.co_argcount])

    def _collect(self, session: pytest.Session) -> list[pytest.Item]:
        module = _Verifier.from_parent(
            session, nodeid=Path(VERIFIER_PATH).name, **lean_pytest.located(VERIFIER_PATH)
        )
        module.code = self._code
        items = session.items = list(session.genitems(module))
        session.config.hook.pytest_collection_modifyitems(session=session, config=session.config, items=items)
        return items

    def _each_run(self, items: list[pytest.Item], stops_at_failure: bool) -> Iterator[pytest.Item]:
        for item, following in zip(items, [*items[1:], None], strict=False):
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            yield item
            if stops_at_failure and _has_failed(self._outcomes[item.nodeid]):
                return

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            why = report.longreprtext.strip().rpartition("\n")[2]
            raise RuntimeError(f"its tests could not be collected: {why}")

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, Any, None]:
        report = (yield).get_result()
        outcome = "error" if report.failed and call.when != "call" else report.outcome
        message = _describe(call.excinfo.value) if call.excinfo else ""
        # The first phase or subtest that does not pass decides, but a failure outranks a skip.
        before = self._outcomes.get(item.nodeid, {"outcome": "passed"})["outcome"]
        if before == "passed" or (before == "skipped" and report.failed):
            self._outcomes[item.nodeid] = Outcome(name=_name(item), outcome=outcome, message=message)

    @pytest.fixture
    def tmp_path(self) -> Path:
        """pytest's own is named after the test, and so tells the agent's program a sample's label."""
        return Path(tempfile.mkdtemp())


def _install_probe(probe: Probe, view: View, children: Children) -> Callable[[], object]:
    with hooks.suspended():
        for name, source in probe["modules"].items():
            module = sys.modules[name] = ModuleType(name)
            exec(compile(source, f"<{name}>", "exec"), vars(module))
        return module.install(probe["options"], view, children)  # type: ignore[no-any-return]


def _has_failed(outcome: Outcome) -> bool:
    return outcome["outcome"] in ("failed", "error")


def _name(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2]


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:_MESSAGE_CHARACTERS].encode(errors="replace").decode()


def _native_code() -> set[str]:
    """The files outside the pristine root whose code this process has mapped."""
    with open("/proc/self/maps") as maps:
        files = {line.split(maxsplit=5)[-1] for line in maps if " r-xp " in line}
    return {file for file in files if file.startswith("/") and not file.startswith(PRISTINE)}
