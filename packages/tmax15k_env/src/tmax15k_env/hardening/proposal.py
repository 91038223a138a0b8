"""A repair on trial. Until it is accepted, nothing that serves or indexes the task sees it."""

import itertools
import shutil

from tmax15k_env.tasks.evidence import FOLDER, REPAIR, Evidence
from tmax15k_env.tasks.plain_files import read_text
from tmax15k_env.tasks.repair import Repair
from tmax15k_env.tasks.store import StoredTask

_PROPOSED = "proposed"
_REJECTED = "rejected"
_WHY = "why.txt"


class Proposal(StoredTask):
    """The task as it would be. `own` holds the repair, new solutions, and copies of the replaced ones."""

    _validation_file = f"{FOLDER}/{_PROPOSED}/validation.json"

    @property
    def own(self) -> Evidence:
        return Evidence(self.evidence.folder / _PROPOSED)

    @property
    def repair(self) -> Repair | None:
        return self.own.repair

    @property
    def kept_solutions(self) -> dict[str, str]:
        kept = {name: script for name, script in super().kept_solutions.items() if name not in self._replaced}
        return dict(sorted((kept | self.own.scripts("solutions")).items()))

    @property
    def _replaced(self) -> list[str]:
        return [name.replace("dismissed/", "solutions/", 1) for name in self.own.scripts("dismissed")]

    def replace_solution(self, name: str) -> None:
        self.own.write(name.replace("solutions/", "dismissed/", 1), self.kept_solutions[name])

    def accept(self) -> None:
        """Each step may be done twice, so an interrupt loses nothing."""
        repair, validation = self.repair, self.validation
        assert repair is not None and validation is not None
        for name in self.evidence.scripts("solutions").keys() & self._replaced:
            self.evidence.dismiss(name)
        for name, script in self.own.scripts("solutions").items():
            self.evidence.write(name, script)
        self.evidence.write(REPAIR, repair)
        StoredTask(self.folder).save_validation(validation)
        (self.own.folder / REPAIR).unlink()
        self.clear()

    def reject(self, why: str) -> None:
        self.own.write(_WHY, why)
        (rejected := self.evidence.folder / _REJECTED).mkdir(exist_ok=True)
        places = (rejected / str(number) for number in itertools.count(1))
        self.own.folder.rename(next(place for place in places if not place.exists()))

    def clear(self) -> None:
        shutil.rmtree(self.own.folder, ignore_errors=True)

    @property
    def rejections(self) -> list[tuple[str, str]]:
        """The text of each earlier repair, and why it was rejected."""
        found = (self.evidence.folder / _REJECTED).glob(f"*/{_WHY}")
        ordered = sorted(found, key=lambda path: (len(path.parent.name), path))
        return [(read_text(path.with_name(REPAIR)), read_text(path)) for path in ordered]
