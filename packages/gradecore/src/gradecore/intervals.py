"""Means over items, with 95% intervals that stay honest on small or unanimous samples."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

Z_95 = 1.959964
PSEUDO_ITEMS = Z_95**2 / 2
"""Agresti and Coull's number of imagined items at each end of the scale."""


@dataclass(frozen=True)
class Estimate:
    """A mean over `items` of `total_items` items, and its 95% interval."""

    value: float
    low: float
    high: float
    items: int
    total_items: int


def item_mean(values: Iterable[float | None], scale: float = 1) -> Estimate | None:
    """The mean of one value an item, each from 0 to `scale`. None marks an item with no result.

    Reduce an item's epochs to one value first: they are not independent, so they must not narrow the
    interval. On values of 0 and 1 this is the Agresti-Coull interval.
    """
    # Counted, not listed: scores take few values, so memory does not grow with the items.
    counts = Counter(value if value is None else _checked(value, scale) for value in values)
    known = Counter({value: n for value, n in counts.items() if value is not None})
    return _estimate(known, counts.total(), bounds=(0, scale), pseudo_items=PSEUDO_ITEMS)


def paired_difference(
    before: Mapping[str, float | None], after: Mapping[str, float | None], scale: float = 1
) -> Estimate | None:
    """The mean of `after - before` over the items that have a value, from 0 to `scale`, on both sides.

    On values of 0 and 1 this is the Bonett-Price interval.
    """
    differences = Counter(
        _checked(new, scale) - _checked(old, scale)
        for item, old in before.items()
        if old is not None and (new := after.get(item)) is not None
    )
    return _estimate(differences, len(before.keys() | after.keys()), bounds=(-scale, scale), pseudo_items=1)


def _checked(value: float, scale: float) -> float:
    if not 0 <= value <= scale:
        raise ValueError(f"{value!r} is not between 0 and {scale}")
    return value


def centre_and_error(
    values: Counter[float], bounds: tuple[float, float], pseudo_items: float
) -> tuple[float, float]:
    """The middle of a mean's interval, and its standard error."""
    # Imagined items at both ends of the scale keep ten passes of ten from reading as certainty.
    weighted = [*values.items(), *((bound, pseudo_items) for bound in bounds)]
    size = values.total() + 2 * pseudo_items
    centre = math.fsum(value * weight for value, weight in weighted) / size
    return centre, math.sqrt(math.fsum((value - centre) ** 2 * weight for value, weight in weighted)) / size


def _estimate(
    values: Counter[float], total_items: int, bounds: tuple[float, float], pseudo_items: float
) -> Estimate | None:
    if not values:
        return None
    centre, error = centre_and_error(values, bounds, pseudo_items)
    mean = math.fsum(values.elements()) / values.total()
    low = min(mean, max(bounds[0], centre - Z_95 * error))
    high = max(mean, min(bounds[1], centre + Z_95 * error))
    return Estimate(mean, float(low), float(high), values.total(), total_items)
