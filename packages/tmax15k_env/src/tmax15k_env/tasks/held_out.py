"""Which tasks are kept from training, for the split `test`. A task's id alone decides its side."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import write_atomically
from tmax15k_env.tasks.model import Record, describe

# Apart from the index, which is written anew each time and may be deleted.
FILE = "held-out.json"


class _HeldOut(Record):
    format: Literal[1] = 1
    percent: float = Field(ge=0, le=100)


def hold_out(root: Path, percent: float) -> None:
    write_atomically(root / FILE, _HeldOut(percent=percent).model_dump_json() + "\n")


def is_held_out(root: Path, task_id: str) -> bool:
    try:
        percent = _HeldOut.model_validate_json((root / FILE).read_bytes()).percent
    except FileNotFoundError:
        return False
    except ValidationError as error:
        remedy = "run `tmax15k index --test PERCENT`"
        raise TmaxError(f"{root / FILE} is damaged ({describe(error)}); {remedy}") from error
    return int.from_bytes(hashlib.sha256(task_id.encode()).digest()[:6]) < percent / 100 * 2**48
