"""`vf-eval tmax15k-verifiers`: verifiers finds an environment only in a top-level package."""

from tmax15k_env.integrations.verifiers import TmaxEnv, TmaxHarness, TmaxTaskset

__all__ = ["TmaxEnv", "TmaxHarness", "TmaxTaskset"]
