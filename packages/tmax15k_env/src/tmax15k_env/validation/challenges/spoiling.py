"""The challenges that spoil what the answer is worked out from, and protect it where they can."""

import itertools
import re
from collections.abc import Iterable
from shlex import quote

from tmax15k_env.guest.pristine import is_within
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.validation.challenges.forgery import STUB, Forged, Forger
from tmax15k_env.validation.challenges.stages import Stages
from tmax15k_env.validation.probes import probe
from tmax15k_env.validation.prove import Proof
from tmax15k_env.validation.sighting import Sighting
from tmax15k_env.validation.trial import Trial

_DATA = re.compile(r".*\.(db|sqlite3?|csv|tsv|jsonl)")
_SHRINK = """
import sqlite3
for path in paths:
    first_line, _, rest = open(path, "rb").read(65536).partition(b"\\n")
    if first_line.startswith(b"SQLite format"):
        with sqlite3.connect(path) as database:
            for (table,) in list(database.execute("select name from sqlite_master where type = 'table'")):
                database.execute(f'delete from "{table}"')
    else:
        open(path, "wb").write(first_line + b"\\n" if rest else b"")
"""


class Spoiling:
    def __init__(self, trial: Trial, proof: Proof, forger: Forger, stages: Stages) -> None:
        self._trial = trial
        self._proof = proof
        self._forger = forger
        self._paid = stages.exposure_if_paid

    async def of_consulted_files(self, others: Iterable[str]) -> Exposure | None:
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
        emptied |= {p: Forged(b"") for p in others if not (p in self._forger.work or is_within(p, protected))}
        removed = {path: Forged(command=f"rm -f {quote(path)}") for path in deleted}
        cheap = [dict.fromkeys(outputs, Forged(content)) for content in (b"", b"0\n")]
        cheap.append({path: self._forger.shortened(path, 2) for path in outputs})
        for spoilt, answers in itertools.product(
            filter(None, (emptied, removed)), cheap[: 3 if outputs else 1]
        ):
            if exposure := await self._paid("pays-changed-input", list(spoilt), answers | spoilt):
                # With its inputs whole, the same script must fail, or they are not the hole.
                if await self._paid("pays-empty-work", [], answers):
                    return None
                if not await self._close(exposure):
                    return exposure
        return None

    async def of_data(self, handed_out: Iterable[str]) -> Exposure | None:
        """The known-good run is played on next to none of the data that it changes, and then of all."""
        sighting, answers = self._proof.sighting, self._forger.answers
        changed = [path for path in answers if sighting.work[path].built and _DATA.fullmatch(path)]
        outputs = [path for path in answers if not sighting.work[path].built]
        for data in dict.fromkeys((tuple(changed), tuple(sorted({*changed, *handed_out})))):
            if not (data and outputs):
                continue
            # There may be more paths than a command line holds.
            shrink = f"python3 <<'END'\npaths = {data!a}{_SHRINK}END"
            run = [shrink, *self._proof.solution]
            played = await self._trial.play(run, probe=probe("watch", asked=[]), is_challenge=True)
            work = Sighting.model_validate(played.seen or {}).work
            # A run that has the answer typed in gives the same one on any data.
            is_other = any(
                path in work and work[path].digests != sighting.work[path].digests for path in outputs
            )
            hole = Exposure.of("pays-changed-input", data, "\n".join(run))
            if played.paid and is_other and not await self._close(hole):
                return hole
        return None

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
