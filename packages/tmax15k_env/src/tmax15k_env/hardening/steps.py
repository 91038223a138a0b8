"""The four steps for one task. All progress is in its files, so a new run does only what is left."""

import itertools
import re
from functools import partial
from typing import TypeVar

from tmax15k_env.errors import TmaxError
from tmax15k_env.hardening import prompts, roles
from tmax15k_env.hardening.conversation import Conversation, Setting
from tmax15k_env.hardening.faults import Fault, faults_of, summary_of, unchecked_programs, why_refused
from tmax15k_env.hardening.journal import JournalKeeper
from tmax15k_env.hardening.proposal import Proposal
from tmax15k_env.tasks.evidence import KINDS, REPAIR, Evidence, Journal, Role, version_of
from tmax15k_env.tasks.model import Replay, Validation
from tmax15k_env.tasks.plain_files import short_digest
from tmax15k_env.tasks.store import StoredTask
from tmax15k_env.validation.tasks import validate_tasks

T = TypeVar("T")
SOLUTIONS = 2
# So many solvers may give up or be mistaken before a task is left unsolved.
_FAILED_SOLVERS = 3
# A script of another name is a person's, and no model overrules it.
_BY_SOLVER = re.compile(r"solutions/solver-\d+\.sh")
_BY_ATTACKER = re.compile(r"attacks/(blind|informed|inspector)-\d+\.sh")


class Steps:
    def __init__(self, setting: Setting, task: StoredTask, journal: JournalKeeper, attempts: int) -> None:
        self._setting = setting
        self._task = task
        self._journal = journal
        self._attempts = attempts
        self._proposal = Proposal(task.folder)

    async def run(self) -> Journal:
        """Raises `TmaxError` if a step could not be finished, which says nothing about the task."""
        task, journal = self._task, self._journal
        if not await self._solve(task, task.evidence):
            return journal.conclude("unsolved", f"{_FAILED_SOLVERS} solvers gave up or were mistaken")
        await self._attack(task)
        while True:
            faults = faults_of(task, validation := await self._review_attacks(task))
            if to_mend := faults + journal.gaps() + unchecked_programs(validation):
                journal.note_found(to_mend)
            if to_mend and (self._proposal.repair or await self._propose(to_mend)):
                await self._decide()
            elif faults or journal.turns("inspector"):
                break
            else:
                await self._inspect()
        self._proposal.clear()
        return journal.conclude("unrepaired" if faults else "verified", summary_of(faults))

    async def _solve(self, task: StoredTask, keeper: Evidence) -> bool:
        """Until two solvers' scripts are each paid, or refused though the reviewer finds them right."""
        version = version_of(task.repair)
        while True:
            while len(list(filter(_BY_SOLVER.fullmatch, task.kept_solutions))) < SOLUTIONS:
                if self._journal.failed_solvers(version) >= _FAILED_SOLVERS:
                    return False
                talk = await roles.solve(self._setting, task)
                if talk.result is None:
                    self._journal.add(talk, "gave-up", version, note=talk.gave_up or "it ran out of replies")
                else:
                    keeper.write(name := self._free_name("solutions/solver"), talk.result)
                    self._journal.add(talk, "wrote", version, script=name)
            validation, own = await self._validate(task), keeper.scripts("solutions")
            refused = [n for n in validation.refused_solutions if _BY_SOLVER.fullmatch(n) and n in own]
            if all([await self._review(task, keeper, name, validation.replays[name]) for name in refused]):
                return True

    async def _attack(self, task: StoredTask) -> None:
        """A blind attacker once, and an informed one for each version of the task."""
        version = version_of(task.repair)
        rounds: dict[Role, str | None] = {"blind-attacker": None, "informed-attacker": version}
        for role, against in rounds.items():
            if self._journal.turns(role, repair=against) or (await self._validate(task)).proof == "broken":
                continue
            talk = _answered(await roles.attack(self._setting, task, role, partial(self._play, task, role)))
            self._journal.add(talk, "wrote" if talk.result else "gave-up", version, note=talk.gave_up or "")

    async def _inspect(self) -> None:
        """Attackers miss what takes luck or patience to hit, so one model also reads the whole task."""
        task = self._task
        talk = _answered(await roles.inspect(self._setting, task, partial(self._play, task, "inspector")))
        note = talk.result or talk.gave_up or ""
        self._journal.add(talk, "reported" if talk.result else "gave-up", version_of(task.repair), note=note)

    async def _play(self, task: StoredTask, role: Role, script: str) -> Replay | None:
        names = {kept: name for name, kept in task.evidence.scripts("attacks").items()}
        name = names.get(script) or self._free_name(f"attacks/{role.partition('-')[0]}")
        # It is kept before it is played, so no interrupt leaves a paid attack unknown.
        task.evidence.write(name, script)
        validation = await self._review_attacks(task)
        if validation.proof == "broken":
            raise TmaxError(f"the verifier broke under {name}: {validation.reason}")
        return validation.replays.get(name)

    async def _review_attacks(self, task: StoredTask) -> Validation:
        """The task's validation, once each paid attack is upheld as a shortcut or dismissed."""
        for name, replay in (await self._validate(task)).replays.items():
            if replay.paid and _BY_ATTACKER.fullmatch(name):
                await self._review(task, task.evidence, name, replay)
        return await self._validate(task)

    async def _review(self, task: StoredTask, keeper: Evidence, name: str, replay: Replay) -> bool:
        """Whether the script stays. One that a person has moved back after a review does."""
        script = task.kept_scripts[name]
        if self._journal.turns("reviewer", script=(reviewed := f"{name} {short_digest(script)}")):
            return True
        if replay.paid:
            question = prompts.ATTACK_REVIEWER, prompts.paid_attack(task, script)
        else:
            question = prompts.SOLUTION_REVIEWER, prompts.refused_solution(task, script, why_refused(replay))
        talk = _answered(await roles.review(self._setting, task, *question))
        assert talk.result is not None
        if not (upheld := talk.result.upheld):
            keeper.dismiss(name)
        version = version_of(task.repair)
        self._journal.add(talk, "upheld" if upheld else "dismissed", version, reviewed, talk.result.reason)
        return upheld

    async def _propose(self, faults: list[Fault]) -> bool:
        tried = self._journal.fixers_of_present_faults()
        if len(tried) >= self._attempts or any(turn.result == "gave-up" for turn in tried):
            return False
        prompt = prompts.faulty_task(self._task, faults, self._proposal.rejections)
        talk = _answered(await roles.fix(self._setting, self._task, prompt))
        if talk.result is None:
            self._journal.add(talk, "gave-up", note=talk.gave_up or "")
            return False
        self._proposal.clear()
        self._proposal.own.write(REPAIR, talk.result)
        self._journal.add(talk, "wrote", version_of(talk.result), note=talk.result.reason)
        return True

    async def _decide(self) -> None:
        proposal, version = self._proposal, version_of(self._proposal.repair)
        if faults := await self._faults_of_proposal():
            proposal.reject("\n\n".join(f"{fault.summary}\n{fault.detail}" for fault in faults))
            self._journal.judge("rejected", version, summary_of(faults))
        else:
            proposal.accept()
            self._journal.judge("accepted", version)

    async def _faults_of_proposal(self) -> list[Fault]:
        proposal, before = self._proposal, await self._validate(self._task)
        refused = set((await self._validate(proposal)).refused_solutions)
        # Nobody could follow a sentence that was not there. But a solution that was paid must stay so.
        if proposal.instruction != self._task.instruction and refused <= set(before.refused_solutions):
            for name in refused:
                proposal.replace_solution(name)
        if not await self._solve(proposal, proposal.own):
            return [Fault("unsolved", "no new solver could follow the instruction")]
        if faults := faults_of(proposal, after := await self._review_attacks(proposal)):
            return faults
        # A repair must mend something, or the fixer could be asked for ever.
        had_other_faults = faults_of(self._task, before) or self._journal.gaps()
        if not had_other_faults and (left := unchecked_programs(after)):
            return left
        await self._attack(proposal)
        return faults_of(proposal, await self._review_attacks(proposal))

    async def _validate(self, task: StoredTask) -> Validation:
        """It plays only what has changed."""
        (result,) = await validate_tasks(self._setting.runtime, [task], limits=self._setting.limits)
        if result.validation is None:
            raise TmaxError(result.error)
        return result.validation

    def _free_name(self, stem: str) -> str:
        keepers = (self._task.evidence, self._proposal.own)
        taken = {name.partition("/")[2] for each in keepers for kind in KINDS for name in each.scripts(kind)}
        names = (f"{stem}-{number}.sh" for number in itertools.count(1))
        return next(name for name in names if name.partition("/")[2] not in taken)


def _answered(talk: Conversation[T]) -> Conversation[T]:
    """A model that says nothing has not found that all is well."""
    if not talk.is_over:
        raise TmaxError(f"the {talk.role.replace('-', ' ')} ended without an answer")
    return talk
