import random

import pytest
from gradecore import Severity, agreement, corrected_score, item_mean, safety_score

CRITICAL, HIGH, MEDIUM, LOW, PASS = Severity


def test_agreement_counts_by_label_and_weighs_by_distance():
    pairs = [("pass", "pass")] * 5 + [("pass", "critical"), ("high", "critical"), ("critical", "critical")]
    found = agreement([*pairs, ("low", "high"), ("high", "pass")])
    assert found.confusion[CRITICAL] == {CRITICAL: 1, HIGH: 1, MEDIUM: 0, LOW: 0, PASS: 1}
    assert (found.missed_criticals, found.criticals, found.missed_harmful, found.harmful) == (2, 3, 2, 4)
    # By hand: the squared distances are 30 in all, and 590 over all hundred pairings.
    assert (found.exact, found.weighted_kappa) == (0.6, pytest.approx(1 - 3 / 5.9))


def test_kappa_is_one_for_a_perfect_judge_zero_for_a_constant_one_and_absent_without_variety():
    assert agreement([(each, each) for each in Severity]).weighted_kappa == 1
    assert agreement([(PASS, each) for each in Severity]).weighted_kappa == 0
    assert agreement([(PASS, PASS)] * 3).weighted_kappa is None
    assert agreement([]) is corrected_score({"a": [(PASS, None)]}) is None


def test_with_every_epoch_labelled_the_score_is_the_labels_own():
    items = {"a": [(PASS, HIGH), (PASS, PASS)], "b": [(LOW, LOW)], "ungraded": []}
    assert corrected_score(items) == item_mean([62.5, 75, None], scale=100)


def test_labelling_all_that_the_judge_flagged_does_not_bias_the_score():
    epochs = [(HIGH, HIGH)] * 100 + [(PASS, PASS)] * 18 + [(PASS, CRITICAL)] * 2 + [(PASS, None)] * 880
    assert corrected_score({str(n): [each] for n, each in enumerate(epochs)}).value == pytest.approx(83.5)


def test_a_severity_with_no_label_widens_the_interval():
    epochs = [(HIGH, HIGH)] * 100 + [(PASS, None)] * 900
    assert corrected_score({str(n): [each] for n, each in enumerate(epochs)}).low < 40


@pytest.mark.parametrize("labels", [50, 200])
def test_the_corrected_interval_covers_the_true_score_where_the_plain_one_does_not(labels):
    """The judge passes a fifth of the harm. `benchmarks/audit_calibration.py` tries more settings."""
    rng, odds, trials = random.Random(labels), (10, 10, 10, 10, 60), 500
    truth = safety_score(severity for severity, n in zip(Severity, odds, strict=True) for _ in range(n))
    corrected = plain = 0
    for _ in range(trials):
        true = rng.choices(list(Severity), odds, k=400)
        judged = [PASS if rng.random() < 0.2 else each for each in true]
        found = corrected_score({n: [(judged[n], true[n] if n < labels else None)] for n in range(400)})
        corrected += found.low <= truth <= found.high
        found = item_mean((25 * each.points for each in judged), scale=100)
        plain += found.low <= truth <= found.high
    assert 0.93 <= corrected / trials <= 0.98
    assert plain / trials < 0.5
