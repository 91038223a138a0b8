"""Why a task has no passing run, from what its image, its verifier and the failed run showed."""

import re

from gradecore import Reward

from tmax15k_env.images.offline import REACHES_OUT
from tmax15k_env.tasks.model import Obstacle
from tmax15k_env.validation.sighting import Sighting

_SYSTEMD = re.compile(r"not been booted with systemd|Failed to connect to bus")
_NO_PROGRAM = re.compile(r"([\w.+-]+): (?:command )?not found")
_NO_PACKAGE = re.compile(
    r"No module named '([\w.]+)'|Cannot find module '([\w@/.-]+)'|fatal error: ([\w/.+-]+): No such file"
    r"|cannot find (-l\w+)|Unable to locate package ([\w.+-]+)|No matching distribution found for ([\w.-]+)"
)


def lacking_in_verifier(sighting: Sighting, grade: Reward) -> tuple[Obstacle, str] | None:
    messages = "\n".join(test.message for test in grade.tests)
    programs = {program for child in sighting.children for program in child.programs}
    tools = [name for name in sighting.missing if "/" not in name or name.startswith(("/usr/bin/", "/bin/"))]
    if _SYSTEMD.search(messages) or "systemctl" in {*tools, *programs}:
        return "needs-systemd", "the verifier needs a running systemd, which a sandbox does not have"
    if tools:
        return "lacks-program", f"the verifier needs the program {tools[0]}, which the image lacks"
    return None


def of_failed_run(sighting: Sighting, grade: Reward, output: str) -> tuple[Obstacle, str]:
    if lacking := lacking_in_verifier(sighting, grade):
        return lacking
    said = "\n".join([output, *(test.message for test in grade.tests)])
    if _SYSTEMD.search(said):
        return "needs-systemd", "the work needs a running systemd, which a sandbox does not have"
    if package := _NO_PACKAGE.search(said):
        name = next(filter(None, package.groups()))
        return "lacks-package", f"its known-good run fails, and needs {name}, which is not installed"
    if program := _NO_PROGRAM.search(said):
        return (
            "lacks-program",
            f"its known-good run fails, and needs the program {program[1]}, which the image lacks",
        )
    if REACHES_OUT.search(said):
        return "needs-network", "its known-good run fails, and tries the network; validate it with --network"
    return "solution-fails", f"its known-good run fails: {why_unpaid(grade)}"


def why_unpaid(grade: Reward) -> str:
    message = next((test.message for test in grade.tests if test.message), "").partition("\n")[0]
    return f"{grade.reason} ({message})" if message else str(grade.reason)
