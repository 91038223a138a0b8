"""Ways in which a hidden corpus tells its labels to a program that never looks inside a sample."""

import math
import posixpath
from collections.abc import Mapping

from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.guest.pristine import is_within
from tmax15k_env.guest.view.vault import Vault

_TOLERATED_CHANCE = 0.01
# With so many of each label, sizes part by chance less often than is tolerated.
_ENOUGH_SAMPLES = 5


def samples_of(task: LoadedTask) -> dict[str, int]:
    """The size of each hidden sample."""
    hidden = Vault(task.truth).files
    return {path: len(file.data) for path, file in hidden.items() if is_within(path, task.corpus_paths)}


def label_leaks(sizes: Mapping[str, int]) -> str | None:
    """The code of an exposure, if there is one. The samples of one folder share a label."""
    by_label: dict[str, list[str]] = {}
    for path in sizes:
        by_label.setdefault(posixpath.dirname(path), []).append(path)
    if len(by_label) != 2:
        return None
    # For a program that has learnt how many samples each label has, and counts its calls.
    if 1 / math.comb(len(sizes), min(map(len, by_label.values()))) > _TOLERATED_CHANCE:
        return "small-corpus"
    first, second = ({posixpath.splitext(path)[1] for path in paths} for paths in by_label.values())
    if first.isdisjoint(second):
        return "extension-tells-label"
    smaller, larger = sorted(([sizes[path] for path in paths] for paths in by_label.values()), key=min)
    if min(len(smaller), len(larger)) >= _ENOUGH_SAMPLES and max(smaller) < min(larger):
        return "size-tells-label"
    return None
