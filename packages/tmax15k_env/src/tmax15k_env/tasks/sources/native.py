"""The native layout of TMax and of Endless Terminals: task.json, container.def, test_final_state.py."""

import json
import posixpath
from typing import Any

from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.recipe import Copy, Env, Recipe, Run
from tmax15k_env.tasks.sources import shared_base
from tmax15k_env.tasks.sources.bundle import Bundle, inside
from tmax15k_env.tasks.sources.definition import Definition, parse_definition
from tmax15k_env.tasks.sources.runs import recorded_runs
from tmax15k_env.tasks.store import VERIFIER
from tmax15k_env.tasks.task import Labels, Task

APPTAINER_SHELL = ("/bin/sh", "-e")
# TMax's images and recorded runs come from running %post with bash, and its scripts rely on that.
TMAX_SHELL = ("bash",)
# They hold the answer or the verifier.
PRIVATE = ("task.json", "task_summary.txt", "container.def", "setup.sh", VERIFIER, "solutions/")


def read_labels(bundle: Bundle) -> Labels:
    return Labels.of(_description(bundle))


def read_task(bundle: Bundle) -> Task:
    description = _description(bundle)
    instruction = str(description.get("description") or "").encode(errors="replace").decode()
    verifier = bundle.text(VERIFIER)
    definition = parse_definition(bundle.text("container.def"))
    copies = _copies(bundle, definition, mentions="\n".join([instruction, verifier, definition.post]))
    is_tmax = "domain" in description
    post = Run(
        script=definition.post, shell=definition.post_shell or (TMAX_SHELL if is_tmax else APPTAINER_SHELL)
    )
    recipe = Recipe(
        base=definition.base,
        steps=(
            Env(name="DEBIAN_FRONTEND", value="noninteractive"),
            *(shared_base.STEPS if _is_v2(bundle, description, definition) else ()),
            *copies,
            *([post] if post.script.strip() else []),
        ),
        environment=definition.environment,
        startscript=definition.startscript,
        workdir="" if is_tmax else "/home/user",
    )
    passed, failed = recorded_runs(bundle)
    return Task(
        id=bundle.id,
        instruction=instruction,
        verifier=verifier,
        recipe=recipe,
        labels=Labels.of(description),
        files={copy.file: bundle.read(copy.file) for copy in copies},
        solutions=passed,
        failed_runs=failed,
    )


def _description(bundle: Bundle) -> dict[str, Any]:
    try:
        description = json.loads(bundle.text("task.json"))
    except (ValueError, RecursionError) as error:
        raise TmaxError(f"task.json is not valid JSON: {error}") from error
    if not isinstance(description, dict):
        raise TmaxError("task.json is not a JSON object")
    return description


def _is_v2(bundle: Bundle, description: dict[str, Any], definition: Definition) -> bool:
    if "base_image" in description or bundle.has_fixtures:
        return description.get("base_image") == "intricate"
    # The Parquet lacks that field. Only v2 tasks have generated fixtures.
    return any(destination.startswith("/app/fixtures/") for _, destination in definition.files)


def _copies(bundle: Bundle, definition: Definition, mentions: str) -> list[Copy]:
    copies: list[Copy] = []
    for source, destination in definition.files:
        if not bundle.has_fixtures:
            if posixpath.dirname(destination) in mentions:
                raise TmaxError(
                    f"it uses {destination}, and the Parquet holds no fixtures; curate it from the zip"
                )
            continue
        # Sources are paths on the machine that generated the task, and end in its fixtures folder.
        _, marker, tail = source.rpartition(f"/{bundle.id}/fixtures/")
        if not marker:
            _, marker, tail = source.partition("/fixtures/")
        if not marker and source.startswith("/"):
            raise TmaxError(f"the path {source} in %files escapes its task")
        name = inside("fixtures", tail) if marker else inside("task", source).removeprefix("task/")
        found = bundle.matches(name)
        if not found:
            raise TmaxError(f"%files copies {name}, which is missing")
        for match in found:
            into_folder = destination.endswith("/") or match != name
            copies += bundle.copies(
                match, f"{destination}/{posixpath.basename(match)}" if into_folder else destination
            )
    if private := [copy.file for copy in copies if copy.file.startswith(PRIVATE)]:
        raise TmaxError(f"%files copies {private[0]}, which gives the answer away")
    return copies
