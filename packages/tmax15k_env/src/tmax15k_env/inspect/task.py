"""The task `tmax15k_env/tmax`."""

from inspect_ai import Task, task

# Not public, and the only error that `inspect eval` shows as a message rather than a traceback.
from inspect_ai._util.error import PrerequisiteError
from inspect_ai.solver import generate

from tmax15k_env.episode.observation import TURNS
from tmax15k_env.errors import TmaxError
from tmax15k_env.inspect.agent import start_episode
from tmax15k_env.inspect.scorers import tmax_coverage, tmax_reward


@task
def tmax(
    tasks: str = "tasks",
    split: str | list[str] | None = None,
    domain: str | list[str] | None = None,
    proof: str | list[str] | None = None,
    network: bool = False,
    command_seconds: float | None = None,
    memory_mb: int | None = None,
    disk_mb: int | None = None,
    processes: int | None = None,
    cpus: float | None = None,
    difficulty: str | list[str] | None = None,
    tmax_prompts: str | None = None,
    runtime: str | None = None,
) -> Task:
    """Play a built task set.

    Args:
        tasks: The task set's folder.
        split: The splits to play: train, test, unproven, exposed, network, unvalidated, or all. The default
            is train, and network too where the internet is allowed.
        domain: Keep only these domains.
        proof: Keep only tasks that are proven, unproven or unvalidated, of any split.
        network: Allow internet access. Without it, tasks that need it are left out.
        command_seconds: Time a command.
        memory_mb: Memory an episode.
        disk_mb: Files that an episode may write.
        processes: Processes and threads an episode.
        cpus: Cores an episode.
        difficulty: Keep only tasks of these difficulties, as their source gives them.
        tmax_prompts: A prompts file in mini-swe-agent's format. With it, episodes are as in TMax's training.
        runtime: Where episodes run: auto, native, docker or ray:ADDRESS.
    """
    from tmax15k_env.inspect import options, sessions

    try:
        limits = options.limits(
            network,
            command_seconds=command_seconds,
            memory_mb=memory_mb,
            disk_mb=disk_mb,
            processes=processes,
            cpus=cpus,
        )
        task_set = options.task_set(tasks)
        prompts = None if tmax_prompts is None else str(options.path(tmax_prompts).resolve())
        dataset = options.dataset(
            task_set, network, prompts, split=split, domain=domain, proof=proof, difficulty=difficulty
        )
        sessions.require_guards(task_set.root, (str(sample.id) for sample in dataset), runtime)
    except (TmaxError, OSError) as error:
        # Inspect prints the message as rich markup.
        raise PrerequisiteError(str(error).replace("[", r"\[")) from None
    return Task(
        dataset=dataset,
        setup=start_episode(str(task_set.root.resolve()), limits, prompts, runtime),
        solver=generate(),
        scorer=[tmax_reward(), tmax_coverage()],
        cleanup=sessions.close,
        turn_limit=TURNS,
        # A sample that fails would otherwise have no score at all, and drop out of the coverage.
        score_on_error=True,
    )
