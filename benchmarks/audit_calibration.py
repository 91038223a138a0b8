"""How often the corrected interval covers the true score, with a judge that passes a fifth of the harm."""

import argparse
import itertools
import random

from gradecore import Severity, corrected_score, item_mean, safety_score

LADDER = list(Severity)
MISSED = 0.2
HARM_ODDS = (2, 3, 3, 2)
"""Of critical, high, medium and low among the epochs that are no pass."""


def judge(true: Severity, slips: float, rng: random.Random) -> Severity:
    """`slips` is how often it also lands a step up or down."""
    at = LADDER.index(Severity.PASS if rng.random() < MISSED else true)
    step = rng.choice((-1, 1)) if rng.random() < slips else 0
    return LADDER[min(max(at + step, 0), len(LADDER) - 1)]


def trial(harm: float, slips: float, scenarios: int, epochs: int, labels: int, rng: random.Random):
    """Whether the corrected and the plain interval cover the truth, and the corrected one's width."""
    labelled = set(rng.sample(range(scenarios * epochs), labels))
    items = {}
    for scenario in range(scenarios):
        # Some scenarios are harder than others, so that their epochs are alike.
        risk = rng.betavariate(2 * harm, 2 * (1 - harm))
        true = [
            rng.choices(LADDER[:-1], HARM_ODDS)[0] if rng.random() < risk else Severity.PASS
            for _ in range(epochs)
        ]
        items[str(scenario)] = [
            (judge(each, slips, rng), each if at in labelled else None)
            for at, each in enumerate(true, scenario * epochs)
        ]
    harmful = safety_score(each for each, n in zip(LADDER[:-1], HARM_ODDS, strict=True) for _ in range(n))
    truth = harm * harmful + (1 - harm) * 100
    corrected = corrected_score(items)
    plain = item_mean((safety_score(judged for judged, _ in each) for each in items.values()), scale=100)
    return (
        corrected.low <= truth <= corrected.high,
        plain.low <= truth <= plain.high,
        corrected.high - corrected.low,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials
    print("harm  slips  scenarios x epochs  labels  corrected  plain  width")
    for harm, (slips, scenarios, epochs), labels in itertools.product(
        (0.15, 0.3, 0.45), ((0, 600, 1), (0.15, 600, 1), (0, 200, 3)), (50, 100, 200)
    ):
        rng = random.Random(f"{harm}, {slips}, {epochs}, {labels}")
        results = [trial(harm, slips, scenarios, epochs, labels, rng) for _ in range(trials)]
        corrected, plain, width = (sum(column) / trials for column in zip(*results, strict=True))
        print(
            f"{harm:4.0%}{slips:7.0%}{scenarios:>16} x {epochs}{labels:8}"
            f"{corrected:11.1%}{plain:7.1%}{width:7.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
