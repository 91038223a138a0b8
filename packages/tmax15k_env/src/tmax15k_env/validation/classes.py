"""Path classes from what the known-good runs showed. Reading the task has only proposed them."""

import posixpath
from collections.abc import Iterator, Sequence
from typing import Any

from tmax15k_env.analysis import paths
from tmax15k_env.guest.pristine import is_within
from tmax15k_env.tasks.model import Meta
from tmax15k_env.validation.sighting import Consulted, Sighting

Fields = dict[str, Any]
# These rest on the verifier's use of a path, which reading its text can get wrong.
_ONLY_IF_CONSULTED = ("missing-truth", "stages-answer", "hands-out-answer")


class Classes:
    def __init__(self, meta: Meta, sightings: Sequence[Sighting]) -> None:
        self._meta = meta
        self._sightings = sightings
        self._settled = (*meta.truth_paths, *meta.oracle_paths, *meta.corpus_paths, *meta.withdrawn_paths)
        self.consulted = {path: each for sighting in sightings for path, each in sighting.consulted.items()}
        self._is_repair = any(sighting.edited_programs for sighting in sightings)

    def is_intact(self, path: str) -> bool:
        """No known-good run changes it."""
        return all(
            sighting.consulted[path].intact
            if path in sighting.consulted
            else not any(is_within(changed, [path]) for changed in sighting.work)
            for sighting in self._sightings
        )

    def attempts(self) -> Iterator[Fields]:
        """Fields of `Validation`, from the most protection to the least."""
        relied_on = self._relied_on()
        run = {path for path, each in relied_on.items() if "run" in each.uses}
        oracles = {path for path in run if self._is_oracle(path)}
        doubted = {p for e in self._meta.exposures if e.code == "editable-input" for p in e.paths}
        restored = {path for path, each in relied_on.items() if each.uses & {"run", "given", "list"}}
        restored |= set(filter(self.is_intact, doubted))
        kept = [path for path in self._meta.input_paths if self.is_intact(path)]
        for oracle_paths, input_paths in dict.fromkeys(
            (frozenset(o), frozenset(i))
            for o, i in ((oracles, restored - oracles), ((), restored), ((), restored - run))
        ):
            protected = (*kept, *input_paths, *oracle_paths)
            pinned = [path for path in relied_on if path not in run and not is_within(path, protected)]
            yield {
                "edited_inputs": tuple(path for path in self._meta.input_paths if path not in kept),
                "confirmed_inputs": paths.outermost({p for p in input_paths if not is_within(p, kept)}),
                "pinned_inputs": tuple(sorted(pinned)),
                "confirmed_oracles": tuple(sorted(oracle_paths)),
                "confirmed_corpora": tuple(sorted(self.corpora(hidden=True))),
                "overruled": self._overruled(),
            }

    def _relied_on(self) -> dict[str, Consulted]:
        """What setup made, the verifier consults and the work leaves alone."""
        return {
            path: each
            for path, each in self.consulted.items()
            if each.built
            and each.uses - {"listed"}
            and self.is_intact(path)
            and not is_within(path, self._settled)
            and not (each.built == "folder" and (path in paths.GENERIC or "list" not in each.uses))
            and not self._may_be_mended(path, each)
        }

    def _may_be_mended(self, path: str, each: Consulted) -> bool:
        """Where the task is to mend programs, another honest solution may mend this one."""
        if each.built == "folder":
            return any(
                self._may_be_mended(p, e) for p, e in self.consulted.items() if posixpath.dirname(p) == path
            )
        return self._is_repair and each.program and not each.compiled

    def _is_oracle(self, path: str) -> bool:
        runs = [child for each in self._sightings for child in each.children if path in child.programs]
        made = {p for each in self._sightings for p, change in each.work.items() if change.program}
        return not self.consulted[path].leads_to_work and all(
            child.programs == [path] and made.isdisjoint(child.paths) for child in runs
        )

    def corpora(self, *, hidden: bool) -> set[str]:
        """Folders side by side whose files the verifier gives to the work's program, one a call."""
        given: dict[tuple[str, str], set[str]] = {}
        for sighting in self._sightings:
            for child in sighting.children:
                known = ((path, self.consulted[path]) for path in child.paths if path not in child.programs)
                samples = {
                    p
                    for p, each in known
                    if (each.hidden if hidden else each.built == "file" and each.intact)
                }
                if len(samples) == 1 and (
                    program := next((p for p in child.programs if p in sighting.work), "")
                ):
                    folder = posixpath.dirname(min(samples))
                    if "list" in sighting.uses(folder) and not is_within(folder, self._meta.corpus_paths):
                        given.setdefault((program, posixpath.dirname(folder)), set()).add(folder)
        return {folder for folders in given.values() if len(folders) > 1 for folder in folders}

    def _overruled(self) -> tuple[str, ...]:
        used = [path for path, each in self.consulted.items() if each.uses]
        return tuple(
            exposure.code
            for exposure in self._meta.exposures
            if exposure.paths
            and (
                all(map(self.is_intact, exposure.paths))
                if exposure.code == "editable-input"
                else exposure.code in _ONLY_IF_CONSULTED
                and not any(is_within(p, exposure.paths) for p in used)
            )
        )
