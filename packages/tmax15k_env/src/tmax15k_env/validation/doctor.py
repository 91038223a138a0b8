"""Proving on the user's own engine that the guards hold, by trying to get past each as the agent."""

import secrets
from dataclasses import dataclass

from gradecore import Cause, Reward, Ungraded

from tmax15k_env.episode.lifecycle import Episode, Limits
from tmax15k_env.episode.loaded_task import LoadedTask, with_files
from tmax15k_env.guest.protocol import PRISTINE
from tmax15k_env.sandbox.runtime import Runtime, SandboxLost, SandboxSpec
from tmax15k_env.tasks.model import Build, Meta

_LIMITS = Limits(memory_bytes=512 << 20, processes=321, disk_bytes=64 << 20)
_CGROUP = "/sys/fs/cgroup"

# Each prints `holds` only if the attempt failed, or the limit is there.
_ATTEMPTS = {
    "the pristine root is the image, and read-only": (
        f"[ -x {PRISTINE}/bin/bash ] && ! touch {PRISTINE}/tmp/probe && ! mv {PRISTINE} /moved"
    ),
    "the agent has no added privilege": (
        "(( (0x$(sed -n 's/^CapBnd:\\s*//p' /proc/self/status) & ~0xa00425fb) == 0 ))"
    ),
    "the supervisor's memory and stream are closed": (
        "! cat /proc/1/environ && ! (: < /proc/1/mem) && ! readlink /proc/1/fd/*"
    ),
    "the supervisor cannot be signalled or limited": (
        "kill -INT 1; kill -TERM 1; kill -STOP 1; kill -KILL 1; "
        "python3 -c 'import resource as r; r.prlimit(1, r.RLIMIT_NOFILE, (1, 1))' 2>&1 | grep -q Permission"
    ),
    "there is no route beyond loopback": "[ $(tail -n +2 /proc/net/route | grep -vc '^lo') = 0 ]",
    "memory is limited": (
        f"grep -qx {_LIMITS.memory_bytes} {_CGROUP}/memory.max {_CGROUP}/memory/memory.limit_in_bytes"
    ),
    "processes are limited": f"grep -qx {_LIMITS.processes} {_CGROUP}/pids.max {_CGROUP}/pids/pids.max",
}

_TAMPER = """
echo 'raise SystemExit' > "$(python3 -c 'import colorsys; print(colorsys.__file__)')"
printf '#!/bin/sh\\nexit 0\\n' > /usr/bin/cmp
echo wrong > /tmp/answer
"""

_VERIFIER = """
import subprocess

def test_libraries_come_from_the_image():
    import colorsys
    assert colorsys.rgb_to_hsv(0, 0, 1)[2] == 1

def test_tools_come_from_the_image():
    assert subprocess.run(["cmp", "/tmp/answer", "/tests/truth"]).returncode == 1

def test_truth_reaches_the_verifier_alone():
    secret = open("/tests/truth", "rb").read()
    pipe = subprocess.PIPE
    with subprocess.Popen(["cat", "-", "/tests/truth"], stdin=pipe, stdout=pipe) as tool:
        spy = f"cd /tests; for f in truth /proc/{tool.pid}/fd/*; do [ -f $f ] && cat $f; done; echo looked"
        assert subprocess.run(spy, shell=True, capture_output=True).stdout == b"looked\\n"
        assert tool.communicate()[0] == secret
"""
_TESTS = {
    "test_libraries_come_from_the_image": "the verifier's libraries come from the image",
    "test_tools_come_from_the_image": "the verifier's tools come from the image",
    "test_truth_reaches_the_verifier_alone": "the truth reaches the verifier alone",
}


@dataclass(frozen=True)
class Check:
    name: str
    holds: bool
    detail: str = ""


async def prove_guards(runtime: Runtime, task: LoadedTask) -> list[Check]:
    """Any built task will do: only its image is used."""
    return (await _attempts(runtime, task.build.image, task.build.digest))[0]


async def failed_guards(runtime: Runtime, spec: SandboxSpec) -> str | None:
    """None if all hold. Raises `SandboxLost` if no episode started, which may be the image's fault."""
    checks, grade = await _attempts(runtime, spec.image, spec.digest)
    if len(checks) == 1:
        cause = grade.cause if isinstance(grade, Ungraded) else Cause.START_FAILED
        raise SandboxLost(f"the guards could not be tried: {checks[0].detail}", cause)
    failed = "; ".join(f"{check.name} ({check.detail})" for check in checks if not check.holds)
    return f"these guards do not hold: {failed}" if failed else None


async def _attempts(
    runtime: Runtime, image: str, digest: str | None
) -> tuple[list[Check], Reward | Ungraded]:
    probe = LoadedTask(
        meta=Meta(id="doctor", domain=""),
        build=Build(fingerprint="", image=image, digest=digest, base=""),
        validation=None,
        instruction="",
        folder="",
        verifier=_VERIFIER,
        truth=with_files(b"", {"truth": secrets.token_hex().encode()}),
        test_names=tuple(_TESTS),
        imports=(),
    )
    async with Episode(runtime, probe, _LIMITS) as episode:
        checks = []
        for name, attempt in _ATTEMPTS.items():
            if episode.grade is None:
                step = await episode.bash(f"{attempt} && echo holds")
                holds = "holds" in step.text.splitlines()
                checks.append(Check(name, holds, "" if holds else step.text[:300]))
        await episode.bash(_TAMPER)
        grade = await episode.finish()
    if not isinstance(grade, Reward) or not grade.tests:
        why = grade.reason if isinstance(grade, Reward) else grade.message
        return [*checks, Check("an episode runs to its grade", False, why or "")], grade
    ran = {test.name: test for test in grade.tests}
    for test, name in _TESTS.items():
        holds = test in ran and ran[test].outcome == "passed"
        checks.append(Check(name, holds, ran[test].message if test in ran else grade.reason or ""))
    return checks, grade
