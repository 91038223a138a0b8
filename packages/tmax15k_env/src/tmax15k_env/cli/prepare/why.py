"""`tmax15k why`"""

import argparse
import json
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tmax15k_env.cli.options import add_json, add_tasks

if TYPE_CHECKING:
    from tmax15k_env.tasks.exposures import Exposure
    from tmax15k_env.tasks.standing import Standing

_SHOWN_CHARACTERS = 4000
_PLACES = {
    "train": "is in `train`: doing nothing fails, a known-good run passes, and no challenge was paid.",
    "network": "is in `network`: it has earned `train`, but it needs the internet.",
    "exposed": "is in `exposed`: a known-good run passes, but a wrong answer can be paid too.",
    "unproven": "is in `unproven`: nothing shows that honest work is paid.",
    "unvalidated": "is in `unvalidated`: it has not been played since it last changed.",
    None: "is broken, and is never served.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task_id", metavar="TASK_ID")
    add_tasks(parser)
    add_json(parser)


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.cli.grades import printable
    from tmax15k_env.hardening.wording import hardening_of
    from tmax15k_env.tasks.held_out import is_held_out
    from tmax15k_env.tasks.standing import Standing
    from tmax15k_env.tasks.store import TaskSet

    task = TaskSet.open(arguments.tasks).get(arguments.task_id)
    standing = Standing(task.meta, task.validation)
    if arguments.json:
        about = {name: getattr(standing, name) for name in ("split", "trust", "proof", "needs_network")}
        exposures = [exposure.model_dump() for exposure in standing.exposures]
        validation = standing.validation and standing.validation.model_dump()
        print(
            json.dumps(
                {"format": 1, "task": task.id, **about, "exposures": exposures, "validation": validation}
            )
        )
        return 0
    lines = [f"{task.id} {_PLACES[standing.split]}", *_explained(standing), *hardening_of(task)]
    if standing.split == "train" and is_held_out(task.folder.parent, task.id):
        lines.append("It is held out from training, so the index lists it in the split `test`.")
    if task.build is None:
        log = task.folder / "build.log"
        lines.append(
            f"Its build failed; see {log}." if log.exists() else "It has no image: run `tmax15k build`."
        )
    print(printable("\n\n".join(lines)))
    return 0


def _explained(standing: "Standing") -> Iterator[str]:
    validation = standing.validation
    if validation is None:
        yield "`tmax15k validate` plays it."
    elif validation.proof != standing.proof:
        yield "An earlier release proved it, with fewer challenges. Run `tmax15k validate` again."
    elif validation.proof != "proven":
        yield f"The cause{f' ({validation.obstacle})' if validation.obstacle else ''}: {validation.reason}."
        if validation.proof == "unproven" and validation.obstacle != "refuses-solution":
            yield "A passing run proves it: `tmax15k validate --oraclepool FILE` takes more to try."
    for exposure in standing.exposures:
        yield from _hole("Exposed", exposure)
    if validation is None:
        return
    for exposure in validation.closed:
        yield from _hole("Found and closed", exposure)
    if validation.unchecked and not standing.exposures:
        yield f"The answer needs the work, but these go unchecked: {', '.join(validation.unchecked)}."
    protected = (*validation.confirmed_inputs, *validation.pinned_inputs, *validation.confirmed_oracles)
    if protected:
        yield f"Protected, as the work leaves them to the verifier: {', '.join(protected)}."


def _hole(heading: str, exposure: "Exposure") -> Iterator[str]:
    yield f"{heading} ({exposure.code}): {exposure.message}."
    if script := exposure.script:
        if len(script) > _SHOWN_CHARACTERS:
            half = _SHOWN_CHARACTERS // 2
            script = f"{script[:half]}\n... (--json gives all of it) ...\n{script[-half:]}"
        yield f"The script:\n\n{textwrap.indent(script, '    ')}"
