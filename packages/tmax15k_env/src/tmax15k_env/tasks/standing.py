"""How far a task's reward can be trusted, from what reading it and playing it have shown."""

from dataclasses import dataclass
from typing import Literal, get_args

from tmax15k_env.tasks.exposures import Exposure, with_new_codes
from tmax15k_env.tasks.model import VALIDATOR, Meta, Proof, Validation

Trust = Literal["sealed", "exposed", "unproven"]
Split = Literal["train", "test", "unproven", "exposed", "network", "unvalidated"]
SPLITS: tuple[Split, ...] = get_args(Split)


@dataclass(frozen=True)
class Standing:
    meta: Meta
    validation: Validation | None

    @property
    def proof(self) -> Proof | Literal["unvalidated"]:
        """A proof by an earlier validator has not met today's challenges, and so is none."""
        if self.validation is None:
            return "unvalidated"
        is_outdated = self.validation.proof == "proven" and self.validation.validator != VALIDATOR
        return "unproven" if is_outdated else self.validation.proof

    @property
    def exposures(self) -> tuple[Exposure, ...]:
        """What the analysis found and the known-good runs did not overrule, then what playing showed."""
        if self.validation is None:
            return self.meta.exposures
        read = (each for each in self.meta.exposures if each.code not in self.validation.overruled)
        return with_new_codes(read, self.validation.exposures)

    @property
    def trust(self) -> Trust:
        if self.exposures:
            return "exposed"
        return "sealed" if self.proof == "proven" else "unproven"

    @property
    def needs_network(self) -> bool:
        return self.meta.needs_network and not (self.validation and self.validation.solved_offline)

    @property
    def unchecked(self) -> tuple[str, ...]:
        return self.validation.unchecked if self.validation else ()

    @property
    def split(self) -> Split | None:
        """None for a broken task, which is never served."""
        if self.proof != "proven":
            return None if self.proof == "broken" else self.proof
        if self.exposures:
            return "exposed"
        return "network" if self.needs_network else "train"
