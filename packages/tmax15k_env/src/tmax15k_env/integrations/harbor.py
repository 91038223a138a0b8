"""Harbor's environment and verifier: its agents play the server's tasks, under our grader."""

import asyncio
import posixpath
from pathlib import Path
from typing import Any

from gradecore import Ungraded
from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities
from harbor.models.verifier.result import VerifierResult
from harbor.verifier.base import BaseVerifier

from tmax15k_env.episode.programs import MAX_SECONDS
from tmax15k_env.errors import TmaxError
from tmax15k_env.files import write_atomically
from tmax15k_env.remote import RemoteRollouts

_LOG_FOLDERS = "/logs/agent /logs/verifier /logs/artifacts"


class Environment(BaseEnvironment):
    """A trial's task is the server's task whose id is the name of the task's folder."""

    def __init__(self, *args: Any, url: str | None = None, run: str | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        trial = self.trial_paths.trial_dir.resolve()
        tags = {"run": run or trial.parent.name, "trial": trial.name}
        self.rollout = RemoteRollouts(url).start(Path(self.environment_dir).resolve().parent.name, tags)

    @staticmethod
    def type() -> str:
        return "tmax15k"

    @property
    def capabilities(self) -> EnvironmentCapabilities:
        return EnvironmentCapabilities(disable_internet=True)

    def _validate_definition(self) -> None:
        """The server has the image, so the folder needs none."""

    async def start(self, force_build: bool) -> None:
        await self.rollout.__aenter__()
        await self.exec(f"mkdir -p -m 777 {_LOG_FOLDERS}", user="root")

    async def stop(self, delete: bool) -> None:
        await self.rollout.close()

    async def exec(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
    ) -> ExecResult:
        result = await self.rollout.exec(
            command,
            folder=cwd or self.task_env_config.workdir,
            variables=self._merge_env(env),
            user=self._resolve_user(user),
            # With no limit, the trial's own timeout is what ends an agent.
            seconds=min(timeout_sec or MAX_SECONDS, MAX_SECONDS),
        )
        if isinstance(self.rollout.grade, Ungraded):
            raise UngradedError(self.rollout.grade)
        stdout, stderr = (data.decode(errors="replace") for data in (result.stdout, result.stderr))
        return ExecResult(stdout=stdout, stderr=stderr, return_code=result.exit_code)

    async def upload_file(self, source_path: Path | str, target_path: str) -> None:
        source = Path(source_path)
        data = await asyncio.to_thread(source.read_bytes)
        await self.rollout.upload(target_path, data, source.stat().st_mode & 0o777)

    async def upload_dir(self, source_dir: Path | str, target_dir: str) -> None:
        if posixpath.normpath(target_dir) == "/tests":
            # The hidden truth is not in the sandbox, so `test.sh` would give honest work 0.
            why = f"Harbor's own verifier cannot grade here; add --verifier {__name__}:Verifier"
            # Harbor reports the error in words of its own.
            self.logger.error(why)
            raise TmaxError(why)
        if self.rollout.grade is None:
            await self.rollout.upload_folder(source_dir, target_dir)

    async def download_file(self, source_path: str, target_path: Path | str) -> None:
        data = await self.rollout.download(source_path)
        Path(target_path).parent.mkdir(parents=True, exist_ok=True)
        await asyncio.to_thread(write_atomically, Path(target_path), data)

    async def download_dir(self, source_dir: str, target_dir: Path | str) -> None:
        await self.rollout.download_folder(source_dir, target_dir)


class Verifier(BaseVerifier):
    async def verify(self) -> VerifierResult:
        if not isinstance(self.environment, Environment):
            raise TmaxError(
                f"this verifier grades only in its own environment; add --env {__name__}:Environment"
            )
        grade = await self.environment.rollout.finish()
        self.trial_paths.verifier_dir.mkdir(parents=True, exist_ok=True)
        write_atomically(self.trial_paths.verifier_dir / "grade.json", grade.model_dump_json(indent=2))
        if isinstance(grade, Ungraded):
            raise UngradedError(grade)
        return VerifierResult(rewards={"reward": grade.value})


class UngradedError(TmaxError):
    """The trial has no reward. Harbor's `--retry-include UngradedError` plays it again."""

    def __init__(self, grade: Ungraded) -> None:
        super().__init__(f"the episode has no grade ({grade.cause}): {grade.message}")
