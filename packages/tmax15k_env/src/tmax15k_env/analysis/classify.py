"""A task's path classes and defects. `audit` and `curate` read them from its text; `build` confirms them."""

import ast
import contextlib
from dataclasses import dataclass

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.clues import Clues
from tmax15k_env.analysis.findings import Finding
from tmax15k_env.analysis.image_facts import ImageFacts, Probe
from tmax15k_env.analysis.paths import ANY
from tmax15k_env.analysis.python.effects import Effects, Use
from tmax15k_env.analysis.python.flow import read_program
from tmax15k_env.analysis.python.verifier import parse, parse_as_image_would, tests_in
from tmax15k_env.analysis.rules import agent_code, corpora, hiding, inputs, oracles
from tmax15k_env.analysis.rules.network import network_need
from tmax15k_env.analysis.rules.no_op import passes_untouched
from tmax15k_env.analysis.rules.promises import broken_promises
from tmax15k_env.analysis.rules.truth import (
    is_answer,
    spelt_out_answers,
    stands_for_answer,
)
from tmax15k_env.analysis.shell.setup_script import read_setup
from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.exposures import Exposure, in_short
from tmax15k_env.tasks.model import Meta
from tmax15k_env.tasks.store import StoredTask
from tmax15k_env.tasks.task import Task

# What TMax's models were trained with.
MIN_VERIFIER_TIMEOUT = 600
STOCK = ("/usr/", "/bin/", "/etc/")
MAX_SCRIPTS = 10


@dataclass(frozen=True)
class Analysis:
    meta: Meta
    findings: tuple[Finding, ...]


def analyse(task: Task) -> Analysis:
    clues, tree, syntax_error = _read(task)
    analysis = _Classes(clues, None).analysis()
    if syntax_error:
        defects = [Finding("syntax-error", syntax_error)]
    elif not tests_in(tree.body):
        defects = [Finding("no-tests", "the verifier has no tests")]
    elif passes_untouched(clues, tree):
        defects = [Finding("cannot-fail", "every test passes or skips when the agent does nothing")]
    else:
        return analysis
    return Analysis(analysis.meta, (*defects, *analysis.findings))


def probe(stored: StoredTask) -> Probe:
    """What `confirm` wants a build to look up."""
    clues, _, _ = _read(stored.task)
    wanted = {
        *clues.uses,
        *clues.instruction.absolute,
        *map(paths.fixed_part, clues.inventory.files),
        hiding.GO_CACHE,
    }
    return Probe(tuple(sorted(wanted)), tuple(sorted(agent_code.library_imports(clues))))


def confirm(stored: StoredTask, facts: ImageFacts) -> Meta:
    """The task's classes as its built image shows them, before a person's edits: pass it to `update_meta`."""
    task = stored.task
    read, _, _ = _read(task)
    inventory = read.inventory.confirmed_by(facts, task.recipe)
    clues = Clues(task, read.effects, inventory)
    meta = _Classes(clues, dict(facts.modules)).analysis().meta
    return meta.model_copy(update={"exposures": (*broken_promises(clues, facts), *meta.exposures)})


def _read(task: Task) -> tuple[Clues, ast.Module, str]:
    tree, syntax_error = parse_as_image_would(task.verifier)
    conftest, _ = parse_as_image_would(task.verifier_files.get("conftest.py", b"").decode(errors="replace"))
    whole = ast.Module([*conftest.body, *tree.body], [])
    return Clues(task, _read_verifier(whole), read_setup(task.recipe, task.files)), tree, syntax_error


def _read_verifier(tree: ast.Module) -> Effects:
    """With the files that its inline and temporary scripts read."""
    effects = read_program(tree)
    inline = [run.code for run in effects.runs if run.code and run.interpreter == "python"]
    for script in list(dict.fromkeys([*inline, *effects.scripts]))[:MAX_SCRIPTS]:
        with contextlib.suppress(TmaxError):
            for path, use in read_program(parse(script)).uses.items():
                if use & (Use.READ | Use.DATABASE):
                    effects.use((path,), use & ~Use.LOAD)
                    effects.consulted.add(path)
    return effects


class _Classes:
    def __init__(self, clues: Clues, modules: dict[str, str] | None) -> None:
        self.clues = clues
        self.findings: list[Finding] = []
        self.exposures: list[Exposure] = []
        self.corpora = corpora.corpus_paths(clues)
        self.agents_own = oracles.supplied_by_the_agent(clues, self.corpora)
        self.own_corpora = self.agents_own & self.corpora
        self.corpora -= self.agents_own
        self.oracles = oracles.oracle_paths(clues)
        self.hiding = hiding.decide(clues, self.oracles, self.corpora)
        self.truth = {path for path in self.hiding.truth if ANY not in path}
        self.modules = agent_code.agent_modules(clues, modules, self.truth)
        self.replaced = oracles.black_boxes_to_replace(clues)
        # An oracle that had to stay runs as the task's authors meant it to, among the agent's files.
        self.pristine = self.oracles - set(self.hiding.kept)
        self.handed_oracles = self.pristine - self.truth
        # The task is then partly to make it run, which the original never will.
        self.pristine -= {path for path in self.handed_oracles if clues.made(path).locked}
        self.doubtful: set[str] = set()
        self.inputs, self.editable, self.outputs = self._sort_the_rest()

    def analysis(self) -> Analysis:
        self._report_leaks()
        self._report_handouts()
        self._report_missing_truth()
        self._report_staged_answers()
        self._expose("editable-input", self.doubtful)
        self._report_agent_code()
        task = self.clues.task
        if need := network_need(self.clues):
            self.findings.append(Finding("needs-network", need))
        handed_out = (self.handed_oracles & self.pristine) | self.replaced
        withdrawn = (path for path in handed_out if oracles.must_be_replaced(self.clues, path))
        meta = Meta(
            id=task.id,
            domain=task.labels.domain,
            language=task.labels.language,
            verifier_kind=task.labels.verifier_kind or self._verifier_kind(),
            verifier_timeout=max(MIN_VERIFIER_TIMEOUT, task.labels.verifier_timeout),
            needs_network=bool(need),
            truth_paths=paths.outermost(self.truth),
            oracle_paths=tuple(sorted(self.pristine)),
            withdrawn_paths=tuple(sorted(withdrawn)),
            corpus_paths=paths.outermost(self.corpora),
            input_paths=paths.outermost(self.inputs),
            editable_paths=tuple(sorted(self.editable)),
            output_paths=tuple(sorted(self.outputs)),
            leftover_paths=paths.outermost({path for path in self.hiding.leftovers if ANY not in path}),
            agent_modules=tuple(sorted(self.modules)),
            exposures=tuple(self.exposures),
        )
        return Analysis(meta, tuple(self.findings))

    def _sort_the_rest(self) -> tuple[set[str], set[str], set[str]]:
        clues = self.clues
        settled = self.truth | self.pristine | self.corpora | set(self.hiding.leftovers)
        # What an oracle reads decides the answer just as much as what the verifier reads.
        files = [
            path for path, made in clues.inventory.files.items() if not made.is_folder and ANY not in path
        ]
        feeds = {path for oracle in self.oracles for path in files if clues.refers(oracle, path)}
        feeds |= {path for run in clues.effects.runs if run.program in self.oracles for path in run.paths}
        uses = clues.uses | {
            path: clues.uses.get(path, Use.READ) | Use.READ for path in feeds.intersection(files)
        }
        protected: set[str] = set()
        editable: set[str] = set()
        outputs: set[str] = set()
        for path, use in uses.items():
            if paths.is_under(path, settled):
                continue
            if clues.inventory.holds(path):
                standing = inputs.standing(clues, path, use, feeds_oracle=path in feeds)
                (protected if standing == "input" else editable).add(path)
                if standing == "doubtful" and path not in self.hiding.kept:
                    self.doubtful.add(path)
            elif clues.is_named(path) or not (use & (Use.WRITE | Use.FOLDER) or path.startswith(STOCK)):
                outputs.add(path)
        mixed = {path for path in protected if any(paths.within(each, path) for each in editable)}
        return protected - mixed, editable, outputs

    def _note(self, code: str, message: str, found: set[str]) -> None:
        if listed := sorted(found):
            self.findings.append(Finding(code, f"{message}: {in_short(listed)}", tuple(listed)))

    def _expose(self, code: str, found: set[str] | list[str]) -> None:
        if found:
            self.exposures.append(exposure := Exposure.of(code, found))
            self.findings.append(Finding(code, exposure.message, exposure.paths))

    def _expose_path(self, code: str, path: str, predicate: str) -> None:
        self.exposures.append(Exposure(code=code, message=f"{path} {predicate}", paths=(path,)))

    def _report_leaks(self) -> None:
        clues, leftovers = self.clues, self.hiding.leftovers
        answers = {
            path for path, kind in leftovers.items() if kind == "answer" and not clues.made(path).empty
        }
        truth = (path for path in self.truth if clues.inventory.holds(path) and not clues.made(path).empty)
        answers |= {*truth, *self.hiding.kept}
        spelt_out = spelt_out_answers(clues, {*self.truth, *leftovers})
        answers |= spelt_out
        for path in sorted(spelt_out):
            self._expose_path("leaks-answer", path, "stays readable, and spells out an expected answer")
        self._note("leaks-answer", "readable in the image as shipped", answers)
        generators = {path for path, kind in leftovers.items() if kind in ("generator", "source")}
        self._note("leftover-generator", "left in the image as shipped", generators)
        for path, why in sorted(self.hiding.kept.items()):
            self._expose_path("leaks-answer", path, f"stays readable: {why}")

    def _report_handouts(self) -> None:
        clues = self.clues
        self._expose(
            "hands-out-oracle", self.handed_oracles | self.replaced | (self.agents_own - self.own_corpora)
        )
        handed = {p for p in self.corpora - self.truth - set(self.hiding.kept) if clues.inventory.holds(p)}
        hidden = {path for path in self.corpora & self.truth if clues.inventory.holds(path)}
        if hidden and corpora.is_copied_from_samples(clues, hidden, {*self.truth, *self.hiding.leftovers}):
            handed |= hidden
        elif len(hidden) > 1:
            handed = set()  # It is graded on a hidden one as well.
        self._expose("hands-out-corpus", handed | self.own_corpora)
        answers = {
            path
            for path in (self.inputs | self.editable) - set(self.hiding.kept)
            if (is_answer(clues, path) or paths.name(path).startswith("reference."))
            and not clues.counterparts(path).isdisjoint(self.outputs)
        }
        self._expose("hands-out-answer", answers)

    def _report_missing_truth(self) -> None:
        """The agent could put its own there."""
        clues = self.clues
        missing = {
            path
            for path, use in clues.uses.items()
            if use & hiding.CONSULTED
            and (path in self.corpora or stands_for_answer(clues, path))
            and not self._is_supplied(path)
            and path not in self.agents_own
        }
        late = {p for p in missing if any(clues.refers(user, p) for user in clues.inventory.files)}
        missing -= late
        for path in sorted(late):
            self._expose_path("leaks-answer", path, "is written by a program that the agent can run")
        self._expose("missing-truth", missing)

    def _is_supplied(self, path: str) -> bool:
        clues = self.clues
        written = (p for p, use in clues.effects.uses.items() if use & (Use.WRITE | Use.FOLDER))
        if any(paths.within(p, path) or paths.within(path, p) for p in written):
            return True
        # A child that gets the path may be what writes it.
        if path not in self.corpora and any(path in run.paths for run in clues.effects.runs):
            return True
        if clues.inventory.holds(path) or (path not in self.corpora and clues.is_named(path)):
            return True
        if clues.inventory.confirmed:
            return path in self.truth or (path in clues.inventory.present and not clues.made(path).is_folder)
        return paths.name(path) in clues.script or not clues.script.strip()

    def _report_staged_answers(self) -> None:
        """A process that the agent left running can copy them while the verifier works."""
        clues = self.clues
        staged = {
            path
            for path, use in clues.uses.items()
            if use & (Use.WRITE | Use.ARGUMENT | Use.FOLDER)
            and use & (Use.READ | Use.RUN)
            and stands_for_answer(clues, path)
            and not (clues.inventory.holds(path) or clues.is_named(path) or path in self.corpora)
        }
        self._expose("stages-answer", staged)

    def _report_agent_code(self) -> None:
        trusted = self.truth | self.inputs | self.pristine
        loaded = agent_code.loaded_code(self.clues, self.modules, trusted)
        self._expose("loads-agent-code", loaded)
        checks = agent_code.delegated_checks(self.clues, self.truth | self.oracles)
        self._expose("trusts-agent-checks", checks)

    def _verifier_kind(self) -> str:
        clues = self.clues
        if self.corpora or self.own_corpora:
            return "adversarial_corpus"
        if clues.verifier.asserts_metric or (
            clues.verifier.has_threshold and not self.oracles and not clues.effects.addresses
        ):
            return "metric_threshold"
        started = (path for path, use in clues.uses.items() if Use.RUN in use)
        if self.oracles or any("oracle" in clues.variable_words(path) for path in started):
            return "fuzz_equivalence"
        return "multi_protocol" if clues.effects.addresses else "exact_text"
