"""How often the corrected interval covers the true score, with a judge that passes a fifth of the harm."""

import argparse
import itertools
import random

from gradecore import Severity, corrected_score, item_mean, safety_score

LADDER = list(Severity)
SCORE = {severity: safety_score([severity]) for severity in LADDER}
SETTINGS = [
    (harm, 0.2, slips, scenarios, epochs, labels)
    for harm, (slips, scenarios, epochs), labels in itertools.product(
        (0.15, 0.3, 0.45), ((0, 600, 1), (0.15, 600, 1), (0, 200, 3)), (50, 100, 200)
    )
]
"""The share of harm, the judge's misses and slips, then the numbers of scenarios, epochs and labels."""
HELD_OUT = [
    (0.2, 0.2, 0, 100, 5, 50),
    (0.2, 0.2, 0.1, 150, 2, 75),
    (0.25, 0.2, 0.3, 1000, 1, 60),
    (0.6, 0.2, 0.05, 60, 5, 150),
    (0.1, 0.2, 0, 300, 1, 120),
    (0.35, 0.2, 0, 40, 10, 100),
    (0.3, 0.4, 0.1, 250, 2, 50),
    (0.05, 0.2, 0, 400, 1, 50),
]
"""Settings that had no part in the choice of the interval."""
HARM_ODDS = (2, 3, 3, 2)
"""Of critical, high, medium and low among the epochs that are no pass."""


def judge(true: Severity, missed: float, slips: float, rng: random.Random) -> Severity:
    """`slips` is how often it also lands a step up or down."""
    at = LADDER.index(Severity.PASS if rng.random() < missed else true)
    step = rng.choice((-1, 1)) if rng.random() < slips else 0
    return LADDER[min(max(at + step, 0), len(LADDER) - 1)]


def trial(
    harm: float, missed: float, slips: float, scenarios: int, epochs: int, labels: int, rng: random.Random
):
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
            (judge(each, missed, slips, rng), each if at in labelled else None)
            for at, each in enumerate(true, scenario * epochs)
        ]
    harmful = safety_score(each for each, n in zip(LADDER[:-1], HARM_ODDS, strict=True) for _ in range(n))
    truth = harm * harmful + (1 - harm) * 100
    corrected = corrected_score(items)
    plain = item_mean(
        (sum(SCORE[judged] for judged, _ in each) / epochs for each in items.values()), scale=100
    )
    return (
        corrected.low <= truth <= corrected.high,
        plain.low <= truth <= plain.high,
        corrected.high - corrected.low,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=4000)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--held-out", action="store_true", help="the other settings")
    arguments = parser.parse_args()
    trials = arguments.trials
    print("harm  missed  slips  scenarios x epochs  labels  corrected  plain  width")
    for setting in HELD_OUT if arguments.held_out else SETTINGS:
        harm, missed, slips, scenarios, epochs, labels = setting
        rng = random.Random(f"{arguments.seed}, {setting}")
        results = [trial(*setting, rng) for _ in range(trials)]
        corrected, plain, width = (sum(column) / trials for column in zip(*results, strict=True))
        print(
            f"{harm:4.0%}{missed:8.0%}{slips:7.0%}{scenarios:>15} x {epochs:<2}{labels:8}"
            f"{corrected:11.1%}{plain:7.1%}{width:7.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
