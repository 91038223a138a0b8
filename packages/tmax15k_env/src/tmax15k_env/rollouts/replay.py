"""Playing a recorded episode again, in a fresh container."""

import json
from dataclasses import dataclass

from gradecore import Reward, Ungraded
from pydantic import TypeAdapter

from tmax15k_env.episode.lifecycle import Episode, Limits
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.episode.programs import Program, run_program
from tmax15k_env.episode.tmax_mode import Prompts, TmaxMode
from tmax15k_env.errors import TmaxError
from tmax15k_env.rollouts.records import EpisodeRecord, StepRecord
from tmax15k_env.rollouts.transcript import described
from tmax15k_env.sandbox.runtime import Runtime


@dataclass(frozen=True)
class Replay:
    record: EpisodeRecord
    outputs: list[str]
    grade: Reward | Ungraded

    @property
    def changed_steps(self) -> list[int]:
        """Counted from 1."""
        pairs = zip(self.record.steps, self.outputs, strict=True)
        return [number for number, (step, output) in enumerate(pairs, 1) if step.output != output]

    @property
    def is_reward_changed(self) -> bool:
        before, now = self.record.grade, self.grade
        return isinstance(before, Reward) and isinstance(now, Reward) and before.value != now.value


async def replay(runtime: Runtime, task: LoadedTask, record: EpisodeRecord, network: bool = False) -> Replay:
    """The record's limits hold, but only the caller can allow the network."""
    if record.steps_left_out:
        raise TmaxError(f"the episode {record.id} was too large to record in full")
    limits = TypeAdapter(Limits).validate_python(record.limits)
    if limits.network and not network:
        raise TmaxError(f"the episode {record.id} had internet access; allow that with --network")
    if limits.model_route:
        raise TmaxError(f"the episode {record.id} had a route to a model, whose answers are not recorded")
    runs = (json.loads(step.arguments) for step in record.steps if step.tool == "exec")
    if any("variables" in run or "input_bytes" in run for run in runs):
        raise TmaxError(f"the episode {record.id} gave exec variables or files, which records do not keep")
    async with Episode(runtime, task, limits) as episode:
        outputs = [await _again(episode, step, record.tmax_mode) for step in record.steps]
        return Replay(record, outputs, await episode.finish())


async def _again(episode: Episode, step: StepRecord, tmax_mode: bool) -> str:
    if step.tool == "exec":
        program = Program.checked(command=step.command, **json.loads(step.arguments))
        return described(await run_program(episode.act, program, episode.limits.command_seconds))
    if step.arguments:
        for command in step.commands:
            await episode.bash(command, may_submit=False)
        # Only the toolset could word its answer again.
        return step.output
    if tmax_mode:
        return (await TmaxMode(Prompts(instance_template="")).bash(episode, step.command)).text
    return (await episode.bash(step.command, keep=step.keep, may_submit=step.may_submit)).text
