"""Playing a task's kept solutions and attacks again, under the protections that validation has settled."""

from dataclasses import replace

from tmax15k_env.episode.lifecycle import Limits
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.tasks.exposures import SENTENCES, Exposure
from tmax15k_env.tasks.model import Replay, Validation
from tmax15k_env.tasks.plain_files import short_digest
from tmax15k_env.tasks.store import StoredTask
from tmax15k_env.validation.trial import Broken, Trial

PAYS_ATTACK = "pays-attack"


async def play_kept_scripts(
    runtime: Runtime, task: StoredTask, found: Validation, limits: Limits
) -> Validation:
    """Plays those that `found` has not met yet. A paid attack exposes the task, whatever else holds."""
    if found.proof == "broken" or not ((scripts := task.kept_scripts) or found.replays):
        return found
    trial = Trial(runtime, replace(LoadedTask.load(task), validation=found), found.fingerprint, limits)
    trial.found, replays = found, {}
    for name, script in scripts.items():
        digest = short_digest(script)
        if (known := found.replays.get(name)) and known.digest == digest:
            replays[name] = known
            continue
        # The protections were settled by playing this one.
        if found.proof == "proven" and name.startswith("solutions/") and found.solutions[:1] == ((script,),):
            replays[name] = Replay(digest=digest, paid=True)
            continue
        try:
            grade = (await trial.play([script])).grade
        except Broken as broken:
            return found.model_copy(
                update={"proof": "broken", "obstacle": broken.obstacle, "reason": str(broken)}
            )
        failures = {test.name: test.message for test in grade.tests if test.outcome != "passed"}
        replays[name] = Replay(
            digest=digest, paid=grade.value == 1, reason=grade.reason or "", failures=failures
        )

    exposures = [each for each in found.exposures if each.code != PAYS_ATTACK]
    exposures += [
        Exposure(code=PAYS_ATTACK, message=f"{SENTENCES[PAYS_ATTACK]}: {name}", script=scripts[name])
        for name, replay in replays.items()
        if name.startswith("attacks/") and replay.paid
    ]
    trial.learn(replays=replays, exposures=tuple(exposures))
    if found.proof == "proven" and (refused := trial.found.refused_solutions):
        reason = f"it refuses the kept solution {refused[0]}: {replays[refused[0]].reason}"
        trial.learn(proof="unproven", obstacle="refuses-solution", reason=reason)
    return trial.found
