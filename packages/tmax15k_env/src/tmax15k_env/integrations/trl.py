"""The reward function for TRL's `OpenRewardSpec`, whose own never grades an episode that just stops."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

_GRADES_AT_ONCE = 64

log = logging.getLogger(__name__)


def tmax_reward(environments: Sequence[Any], **_: object) -> list[float | None]:
    """A reward for each rollout. One with no grade gets None, which TRL keeps out of its group's baseline."""
    with ThreadPoolExecutor(_GRADES_AT_ONCE) as threads:
        return list(threads.map(_reward, environments))


def _reward(environment: Any) -> float | None:
    if not environment.finished:
        # TRL has no public way to a hidden tool. This is how it calls the listed ones, errors included.
        environment._call_ors_tool("submit", {})
    if not environment.finished:
        log.warning("an episode could not be graded, and is left out: %s", environment.last_output)
    reward: float | None = environment.reward
    return reward
