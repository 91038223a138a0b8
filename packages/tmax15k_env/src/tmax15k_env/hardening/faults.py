"""What keeps a task out, in the words that the fixer and the journal need."""

from dataclasses import dataclass

from tmax15k_env.tasks.model import Replay, Validation
from tmax15k_env.tasks.standing import Standing
from tmax15k_env.tasks.store import StoredTask


@dataclass(frozen=True)
class Fault:
    code: str
    summary: str
    """It quotes nothing of the task, since the journal is shared."""
    detail: str = ""


def faults_of(task: StoredTask, validation: Validation) -> list[Fault]:
    """Empty only if the task has earned its place."""
    faults = [
        Fault("refuses-solution", f"it refuses {name}", why_refused(validation.replays[name]))
        for name in validation.refused_solutions
    ]
    if validation.proof != "proven" and not faults:
        code = validation.obstacle or "unproven"
        faults.append(Fault(code, f"it is {validation.proof} ({code})", validation.reason))
    for exposure in Standing(task.meta, validation).exposures:
        summary = exposure.message if exposure.code == "pays-attack" else f"it is exposed ({exposure.code})"
        script = exposure.script and f"\nThe script that was paid:\n{exposure.script}"
        faults.append(Fault(exposure.code, summary, exposure.message + script))
    return faults


def unchecked_programs(validation: Validation) -> list[Fault]:
    """It keeps no task out. But where the answer can be read off a short input, the program is the work."""
    detail = f"The answers alone are paid, with these programs empty: {', '.join(validation.unchecked)}"
    return [Fault("unchecked", "it never runs the programs of the work", detail)] * bool(validation.unchecked)


def why_refused(replay: Replay) -> str:
    return "\n".join([replay.reason, *(f"{name}: {message}" for name, message in replay.failures.items())])


def summary_of(faults: list[Fault]) -> str:
    return "; ".join(fault.summary for fault in faults)
