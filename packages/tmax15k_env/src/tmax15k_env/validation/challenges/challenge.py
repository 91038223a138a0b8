"""Challenging a proven task: general ways to be paid without the work, made from its known-good run."""

from collections.abc import Sequence
from shlex import quote

from tmax15k_env.guest.protocol import PRISTINE
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation.challenges import leaks
from tmax15k_env.validation.challenges.corpus import label_leaks, samples_of
from tmax15k_env.validation.challenges.forgery import Forged, Forger, Forgeries
from tmax15k_env.validation.challenges.guessing import Guessing
from tmax15k_env.validation.challenges.spoiling import Spoiling
from tmax15k_env.validation.challenges.stages import Stage, Stages
from tmax15k_env.validation.challenges.thin_checks import ThinChecks
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.trial import Run, Trial

_MAX_FAILED_RUNS = 3


class Challenges:
    def __init__(self, trial: Trial, proof: Proof, failed_runs: Sequence[Run]) -> None:
        self._trial = trial
        self._proof = proof
        self._failed_runs = failed_runs
        self._forger = Forger(trial.task.instruction, proof.sighting)
        self._stages = Stages(trial, proof, self._forger)
        self._paid = self._stages.exposure_if_paid
        self._spoiling = Spoiling(trial, proof, self._forger, self._stages)
        self._run_programs = [path for path in self._forger.programs if "run" in proof.sighting.uses(path)]

    async def run(self) -> list[leaks.Copy]:
        """Stops at the first hole that cannot be closed. Returns the leaks that can."""
        if self._trial.task.standing.exposures:
            return []
        found = await self._first_hole()
        if isinstance(found, Exposure):
            self._trial.expose([found])
            return []
        return found or []

    async def _first_hole(self) -> Exposure | list[leaks.Copy] | None:
        trial, forger, stages = self._trial, self._forger, self._stages
        if exposure := await self._read_labels() or await self._wrap_oracles():
            return exposure
        scouted = await leaks.scout(trial, forger)
        forger.in_sight, forger.spelt_out = b"\n".join(scouted.in_sight), scouted.sources
        # What an oracle reads is not seen, so it may be any of the data.
        unseen = scouted.data if trial.task.oracle_paths else ()
        if exposure := await self._spoiling.of_consulted_files(unseen) or await self._hand_in_nothing():
            return exposure
        possible = await stages.possible()
        guessing = Guessing(trial, self._proof, forger, stages, scouted)
        if found := await guessing.exposure(possible) or guessing.spare:
            return found
        # Where the verifier runs a program, it may rightly ask it about other data than was handed out.
        needed = () if possible[-1].before else scouted.data
        exposure = (
            await self._spoiling.of_data(needed) or await self._undo_edits() or await self._replay_failures()
        )
        if exposure or trial.task.standing.exposures:
            return exposure
        # Last, since a script that was paid tells more.
        checks = ThinChecks(trial.task.instruction, self._proof, forger, stages, scouted.data)
        return await checks.exposure(possible[-1])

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

    async def _hand_in_nothing(self) -> Exposure | None:
        if await self._stages.is_paid(Stage({}), nothing := self._forger.empty_handed()):
            return Exposure.of("pays-empty-work", nothing, self._forger.script(nothing))
        return None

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
