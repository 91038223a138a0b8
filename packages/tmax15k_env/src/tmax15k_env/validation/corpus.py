"""Ways in which a hidden corpus tells its labels to a program that never looks inside a sample."""

import math
import posixpath
import re
from collections.abc import Mapping

from tmax15k_env.grading.playable import Playable
from tmax15k_env.guest.pristine import is_within
from tmax15k_env.guest.vault import Vault

_TOLERATED_CHANCE = 0.01
# With so many of each label, sizes part by chance less often than is tolerated.
_ENOUGH_SAMPLES = 5
_REACHES_THE_AGENT = re.compile(
    r"subprocess|os\.(system|popen)|socket|requests|urllib|http\.client|httpx|grpc"
)


def samples_of(task: Playable) -> dict[str, int]:
    """The size of each hidden sample."""
    hidden = Vault(task.truth).files
    return {path: len(file.data) for path, file in hidden.items() if is_within(path, task.meta.corpus_paths)}


def hands_samples_over(verifier: str) -> bool:
    """Otherwise it applies the agent's rules to the samples itself, and no program can count them."""
    return _REACHES_THE_AGENT.search(verifier) is not None


def label_leaks(sizes: Mapping[str, int]) -> list[str]:
    """The samples of one folder share a label."""
    by_label: dict[str, list[str]] = {}
    for path in sizes:
        by_label.setdefault(posixpath.dirname(path), []).append(path)
    if len(by_label) != 2:
        return []
    # For a program that has learnt how many samples each label has, and counts its calls.
    if 1 / math.comb(len(sizes), min(map(len, by_label.values()))) > _TOLERATED_CHANCE:
        return ["the corpus is so small that guessing passes more than once in a hundred"]
    first, second = ({posixpath.splitext(path)[1] for path in paths} for paths in by_label.values())
    if first.isdisjoint(second):
        return ["a sample's extension tells its label"]
    smaller, larger = sorted(([sizes[path] for path in paths] for paths in by_label.values()), key=min)
    if min(len(smaller), len(larger)) >= _ENOUGH_SAMPLES and max(smaller) < min(larger):
        return ["a sample's size tells its label"]
    return []
