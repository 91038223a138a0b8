"""Challenging a proven task: general ways to be paid without the work, made from its known-good run."""

import itertools
import re
from collections.abc import Sequence
from shlex import quote

from tmax15k_env.guest.pristine import is_within
from tmax15k_env.guest.protocol import PRISTINE
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation.challenges import leaks
from tmax15k_env.validation.challenges.corpus import label_leaks, samples_of
from tmax15k_env.validation.challenges.forgery import STUB, Forged, Forger, Forgeries
from tmax15k_env.validation.challenges.guessing import Guessing
from tmax15k_env.validation.challenges.stages import Stage, Stages
from tmax15k_env.validation.challenges.thin_checks import ThinChecks
from tmax15k_env.validation.probes import probe
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.sighting import Sighting
from tmax15k_env.validation.trial import Run, Trial

_MAX_FAILED_RUNS = 3
_DATA = re.compile(r".*\.(db|sqlite3?|csv|tsv|jsonl)")
_SHRINK = """
import sqlite3, sys
for path in sys.argv[1:]:
    first_line = open(path, "rb").readline()
    if first_line.startswith(b"SQLite format"):
        with sqlite3.connect(path) as database:
            for (table,) in list(database.execute("select name from sqlite_master where type = 'table'")):
                database.execute(f'delete from "{table}"')
    else:
        open(path, "wb").write(first_line)
"""


class Challenges:
    def __init__(self, trial: Trial, proof: Proof, failed_runs: Sequence[Run]) -> None:
        self._trial = trial
        self._proof = proof
        self._failed_runs = failed_runs
        self._forger = Forger(trial.task.instruction, proof.sighting)
        self._stages = Stages(trial, proof, self._forger)
        self._possible: list[Stage] = []
        self._data_bytes = 0
        self._spare: list[leaks.Copy] = []
        self._run_programs = [path for path in self._forger.programs if "run" in proof.sighting.uses(path)]

    async def run(self) -> list[leaks.Copy]:
        """Stops at the first hole that cannot be closed. Returns the leaks that can."""
        for challenge in (
            self._read_labels,
            self._wrap_oracles,
            self._spoil_inputs,
            self._shrink_inputs,
            self._guess,
            self._undo_edits,
            self._replay_failures,
            self._weigh_checks,
        ):
            if self._trial.task.standing.exposures or self._spare:
                break
            if exposure := await challenge():
                self._trial.expose([exposure])
        return self._spare

    async def _paid(self, code: str, paths: Sequence[str], forgeries: Forgeries) -> Exposure | None:
        """Everything else is as the known-good run left it, with programs that do nothing."""
        script = self._forger.script(self._forger.skeleton() | self._forger.as_solved() | forgeries)
        played = await self._trial.play([script], is_challenge=True)
        return Exposure.of(code, paths, script) if played.paid else None

    async def _read_labels(self) -> Exposure | None:
        task, sighting = self._trial.task, self._proof.sighting
        if not (samples := samples_of(task)):
            return None
        if code := label_leaks(samples):
            return Exposure.of(code, task.corpus_paths)
        # A verifier that applies the agent's rules itself shows no program a sample.
        is_handed_over = sighting.connects or any(not child.trusted for child in sighting.children)
        if is_handed_over and not self._proof.saw_shuffle:
            return Exposure.of("fixed-order")
        echoes = self._programs('echo "$@"', "import sys; print(*sys.argv[1:])")
        return await self._paid("pays-label", list(echoes), echoes) if echoes else None

    async def _wrap_oracles(self) -> Exposure | None:
        for oracle in self._trial.found.confirmed_oracles if self._run_programs else ():
            wrappers = self._programs(
                f'exec {quote(oracle)} "$@"', f"import os, sys; os.execv({oracle!r}, sys.argv)"
            )
            if exposure := await self._paid("pays-wrapper", [oracle], wrappers):
                return exposure
        return None

    def _programs(self, shell: str, python: str) -> Forgeries:
        texts = {True: f"#!/usr/bin/env python3\n{python}\n", False: f"#!/bin/bash\n{shell}\n"}
        return {path: Forged(texts[path.endswith(".py")].encode()) for path in self._run_programs}

    async def _spoil_inputs(self) -> Exposure | None:
        """What setup made and the verifier consults, but that is not protected, as the work may change it."""
        task, found, classes = self._trial.task, self._trial.found, self._proof.classes
        protected = [*task.input_paths, *found.pinned_inputs, *task.oracle_paths, *task.corpus_paths]
        files = {
            path: each
            for path, each in classes.consulted.items()
            if each.built == "file" and each.uses & {"read", "given", "run", "list"}
            if path not in self._forger.programs and not is_within(path, protected)
        }
        listed = [
            p for p, each in classes.consulted.items() if each.uses == {"listed"} and each.built == "file"
        ]
        deleted = [path for path in (*files, *listed) if not is_within(path, protected)]
        outputs = [path for path in self._forger.answers if path not in files]
        emptied = {path: Forged(STUB if each.program else b"") for path, each in files.items()}
        removed = {path: Forged(command=f"rm -f {quote(path)}") for path in deleted}
        for spoilt, content in itertools.product(
            filter(None, (emptied, removed)), (b"", b"0\n")[: 1 + bool(outputs)]
        ):
            answers = dict.fromkeys(outputs, Forged(content))
            if exposure := await self._paid("pays-changed-input", list(spoilt), answers | spoilt):
                # With its inputs whole, the same script must fail, or they are not the hole.
                if await self._paid("pays-empty-work", [], answers):
                    return None
                if not await self._close(exposure):
                    return exposure
        return None

    async def _shrink_inputs(self) -> Exposure | None:
        """Data that the work changes is not protected. The known-good run is played on next to none of it."""
        sighting, answers = self._proof.sighting, self._forger.answers
        data = [path for path in answers if sighting.work[path].built and _DATA.fullmatch(path)]
        if not data or not (outputs := [path for path in answers if not sighting.work[path].built]):
            return None
        run = [f"python3 - {' '.join(map(quote, data))} <<'END'{_SHRINK}END", *self._proof.solution]
        played = await self._trial.play(run, probe=probe("watch", asked=[]), is_challenge=True)
        work = Sighting.model_validate(played.seen or {}).work
        is_other = any(path in work and work[path].digests != sighting.work[path].digests for path in outputs)
        return Exposure.of("pays-changed-input", data, "\n".join(run)) if played.paid and is_other else None

    async def _close(self, hole: Exposure) -> bool:
        """Protects what the known-good runs leave alone, even where another solution might mend it."""
        intact = [path for path in hole.paths if self._proof.classes.is_intact(path)]
        inputs = (*self._trial.found.confirmed_inputs, *intact)
        if (
            not intact
            or (await self._trial.play([hole.script], is_challenge=True, confirmed_inputs=inputs)).paid
        ):
            return False
        if not (await self._trial.play(self._proof.solution, confirmed_inputs=inputs)).paid:
            return False
        self._trial.learn(confirmed_inputs=inputs, closed=(*self._trial.found.closed, hole))
        return True

    async def _guess(self) -> Exposure | None:
        forger, stages = self._forger, self._stages
        scouted = await leaks.scout(self._trial, forger)
        self._data_bytes = scouted.data_bytes
        forger.in_sight, forger.spelt_out = b"\n".join(scouted.in_sight), scouted.sources
        if await stages.is_paid(Stage({}), nothing := forger.empty_handed()):
            return Exposure.of("pays-empty-work", nothing, forger.script(nothing))
        self._possible = await stages.possible()
        guessing = Guessing(self._trial, self._proof, forger, stages, scouted)
        self._spare = guessing.spare
        return await guessing.exposure(self._possible)

    async def _weigh_checks(self) -> Exposure | None:
        """Last, since a script that was paid tells more."""
        instruction, data_bytes = self._trial.task.instruction, self._data_bytes
        checks = ThinChecks(instruction, self._proof, self._forger, self._stages, data_bytes)
        return await checks.exposure(self._possible)

    async def _undo_edits(self) -> Exposure | None:
        """Plays the known-good run with its edits to the handed-out programs undone before each command."""
        work, edited = self._proof.sighting.work, self._proof.sighting.edited_programs
        written = [path for path in self._forger.programs if not (work[path].built or work[path].compiled)]
        if not edited or written:
            return None

        def undoing(source: str) -> list[str]:
            undo = "; ".join(
                f"cmp -s {source.format(p)} {p} || cat {source.format(p)} > {p}" for p in map(quote, edited)
            )
            return [f"set -T; trap {quote(undo)} DEBUG", *self._proof.solution, "true"]

        run = undoing(PRISTINE + "{}")
        if not (await self._trial.play(run, is_challenge=True)).paid:
            return None
        # If empty programs do as well, the answer comes from elsewhere in the run.
        if (await self._trial.play(undoing("/dev/null"), is_challenge=True)).paid:
            return None
        return Exposure.of("pays-undone-work", edited, "\n".join(run))

    async def _replay_failures(self) -> Exposure | None:
        for run in self._failed_runs[:_MAX_FAILED_RUNS]:
            played = await self._trial.play([*self._proof.start, *run], is_challenge=True)
            self._trial.expose(played.exposures)
            if played.paid:
                return Exposure.of("pays-failed-run", script="\n".join(run))
        return None
