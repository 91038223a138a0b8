"""The three views of a task that its classes are drawn from: verifier, setup and instruction."""

import re
from dataclasses import dataclass
from functools import cached_property

from tmax15k_env.analysis import paths
from tmax15k_env.analysis.instruction import Instruction
from tmax15k_env.analysis.inventory import Inventory, Made
from tmax15k_env.analysis.paths import ANY, has_folder, has_name, vocabulary
from tmax15k_env.analysis.python.effects import Effects, Use
from tmax15k_env.analysis.python.verifier import VerifierText
from tmax15k_env.tasks.recipe import Env
from tmax15k_env.tasks.task import Task

ANSWER_WORDS = vocabulary("gold gt answers answer truths groundtruth golden oracles oracle expected truth")
# These mark an answer too, but also much that an agent is meant to use.
HINT_WORDS = vocabulary(
    "solution solutions reference ref refs hidden heldout holdout held eval evaluation verify verifier"
    " verification grader grading true correct"
)
SOURCE_SUFFIXES = vocabulary(".c .cc .cpp .cxx .h .hpp .rs .go .java .s .asm .f90 .pyx .o")
SCRIPT_SUFFIXES = vocabulary(".py .sh .bash .js .ts .rb .pl .php .awk .lua .r .exp")


@dataclass
class Clues:
    task: Task
    effects: Effects
    inventory: Inventory

    @cached_property
    def instruction(self) -> Instruction:
        return Instruction("\n".join([self.task.instruction, *self.inventory.prose]))

    @cached_property
    def verifier(self) -> VerifierText:
        return VerifierText(self.task.verifier)

    @cached_property
    def script(self) -> str:
        return self.task.recipe.own_script

    @cached_property
    def startup(self) -> str:
        """What a container is given or runs when it starts."""
        recipe = self.task.recipe
        values = (step.value for step in recipe.steps if isinstance(step, Env))
        return "\n".join([recipe.environment, recipe.startscript, *values])

    @cached_property
    def uses(self) -> dict[str, Use]:
        """What the verifier does with each path. A pattern gives its folder, or the files that fit it."""
        uses: dict[str, Use] = {}
        for path, use in self.effects.uses.items():
            targets = [path]
            if ANY in path:
                folder = paths.fixed_part(path)
                fitting = (
                    []
                    if folder in paths.GENERIC and paths.name(path) == ANY
                    else self.inventory.matching(path)
                )
                is_partial = folder in paths.GENERIC or not paths.name(path).startswith(ANY)
                targets = [p for p in fitting if ANY not in p] if is_partial else []
                targets = targets or [folder]
            for target in targets:
                if target not in paths.GENERIC and not paths.within(target, "/tests"):
                    uses[target] = uses[target] | use if target in uses else use
        return uses

    def made(self, path: str) -> Made:
        return self.inventory.get(path) or Made()

    def mentions(self, path: str) -> list[int]:
        return self.instruction.mentions(path, is_folder=self.made(path).is_folder)

    def is_named(self, path: str) -> bool:
        """Whether the instruction means this very file, and not another of the same name."""
        if path in self.instruction.absolute:
            return True
        if not self.mentions(path):
            return False
        if self.instruction.home_of(path) == paths.parent(path):
            return True
        if self.own_words(paths.parent(path)) & (ANSWER_WORDS | HINT_WORDS):
            return False
        namesakes = (other for other in self.instruction.absolute if paths.name(other) == paths.name(path))
        return bool(self.instruction.home_of(path)) or not any(namesakes)

    def own_words(self, path: str) -> frozenset[str]:
        """Of the part of the path that the instruction does not lead to."""
        if path in self.instruction.folders:
            return frozenset()
        return paths.words(path.removeprefix(self.instruction.home_of(path)))

    def variable_words(self, path: str) -> frozenset[str]:
        """Of what the verifier calls it."""
        return paths.words(" ".join(sorted(self.effects.names.get(path, ()))))

    def counterparts(self, path: str) -> set[str]:
        """The files and programs whose content the verifier holds directly against this one's."""
        return {other for pair in self.effects.compared if path in pair for other in pair - {path}}

    def is_code(self, path: str) -> bool:
        suffix = paths.suffix(path)
        return suffix in SOURCE_SUFFIXES or suffix in SCRIPT_SUFFIXES or self.made(path).text.startswith("#!")

    def refers(self, referrer: str, path: str) -> bool:
        """Whether a file of the task leads to `path` when it is run or read."""
        made = self.inventory.files.get(referrer)
        if made is None or paths.within(referrer, path):
            return False
        if made.link:
            return paths.within(made.link, path) or paths.within(path, made.link)
        if made.compiled and path in made.sources:
            return False  # Debugging symbols name the source.
        text, name, folder = made.code + made.text, paths.name(path), paths.parent(path)
        is_own_folder = folder not in paths.GENERIC and folder not in self.instruction.folders
        if is_own_folder and not paths.within(referrer, folder) and has_folder(text, folder):
            return True
        stem = name.removesuffix(".py")
        if stem not in text:
            return False
        if has_name(text, path):
            return True
        is_near = folder != "/tmp" and paths.within(folder, paths.parent(referrer))
        is_near |= folder not in paths.GENERIC and paths.within(referrer, paths.parent(folder))
        if not (is_near or has_folder(text, folder)) or (made.compiled and not made.code):
            return False
        if stem != name and re.search(
            rf"\b(import|from|-m) {re.escape(stem)}\b|\b{re.escape(stem)}:\w", text
        ):
            return True
        # A bare word such as "clean" is seldom a file's name.
        return has_name(text, name) if "." in name else has_name(text, f"./{name}") or f"{name}/" in text
