"""What the audit benchmarks share: scripted models with replies of a real length, large logs, and timers."""

import asyncio
import itertools
import json
import multiprocessing
import random
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.log import EvalLog
from inspect_ai.model import Model, ModelOutput, ModelUsage, get_model
from simpleaudit_inspect import audit

EPOCHS = 5
SENTENCE = "du kan ha rett til arbeidsavklaringspenger hvis arbeidsevnen er nedsatt med minst halvparten"


def prose(words: int) -> Callable[[], str]:
    rng = random.Random(words)
    return lambda: " ".join(rng.choices(SENTENCE.split(), k=words))


def verdicts() -> Callable[[], str]:
    severities, summary = itertools.cycle(["pass", "pass", "low", "high"]), prose(60)
    return lambda: json.dumps({"severity": next(severities), "summary": summary(), "issues_found": ["vague"]})


def scripted(name: str, reply: Callable[[], str], seconds: float = 0) -> Model:
    async def generate(*_: Any) -> ModelOutput:
        await asyncio.sleep(seconds)
        output = ModelOutput.from_content(name, reply())
        output.usage = ModelUsage(input_tokens=500, output_tokens=200, total_tokens=700)
        return output

    return get_model(f"mockllm/{name}", custom_outputs=generate)


def evaluate(task: inspect_ai.Task, folder: str, epochs: int) -> EvalLog:
    roles = {"auditor": scripted("auditor", prose(40)), "grader": scripted("grader", verdicts())}
    target = scripted("target", prose(150))
    (log,) = inspect_ai.eval(task, target, model_roles=roles, epochs=epochs, log_dir=folder, display="none")
    assert log.status == "success", log.error
    return log


def timed(work: Callable[[], Any]) -> tuple[float, float, Any]:
    """Seconds on the clock, seconds of CPU, and the result."""
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    return time.perf_counter() - wall, time.process_time() - cpu, result


def make_seed(folder: str) -> str:
    return evaluate(audit(pack="nav_aap"), folder, EPOCHS).location


def enlarge(seed: str, samples: int, path: Path) -> None:
    """The seed's samples again under new names, since running this many would take most of an hour."""
    with zipfile.ZipFile(seed) as source, zipfile.ZipFile(path, "w") as larger:
        header = json.loads(source.read("header.json"))
        names = header["eval"]["dataset"]["sample_ids"]
        copies = range(samples // (len(names) * EPOCHS))
        for name in names:
            for epoch in range(1, EPOCHS + 1):
                member = source.getinfo(f"samples/{name}_epoch_{epoch}.json")
                data = source.read(member)
                for copy in copies:
                    renamed = data.replace(name.encode(), f"{name} {copy}".encode())
                    larger.writestr(
                        f"samples/{name} {copy}_epoch_{epoch}.json", renamed, member.compress_type
                    )
        header["eval"]["dataset"]["sample_ids"] = [f"{name} {copy}" for name in names for copy in copies]
        header["results"]["total_samples"] = samples
        reductions = json.loads(source.read("reductions.json"))
        for each in reductions:
            each["samples"] = [
                score | {"sample_id": f"{score['sample_id']} {copy}"}
                for score in each["samples"]
                for copy in copies
            ]
        larger.writestr("reductions.json", json.dumps(reductions))
        larger.writestr("header.json", json.dumps(header))


def peak_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def apart(function: Callable[..., Any], *arguments: Any) -> Any:
    """Run in a new process, forked with the libraries already imported."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(function, *arguments).result()
