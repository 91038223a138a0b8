import itertools
import random
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import gradecore as gc
import pytest
from gradecore import Cause, Reward, Severity, Ungraded, Verdict
from hypothesis import given, settings
from hypothesis import strategies as st

ROOT = Path(__file__).parents[2]
LOST = Ungraded(cause=Cause.CONTAINER_LOST, message="gone")
seeded = settings(derandomize=True, max_examples=100, deadline=None)
ladders = st.lists(st.sampled_from(Severity), min_size=1, max_size=7)


def verdicts(*names):
    return [Verdict(severity=name) for name in names]


def test_the_ladder_sorts_by_severity_not_spelling():
    assert [s.value for s in sorted(Severity)] == ["critical", "high", "medium", "low", "pass"]
    assert [Severity.from_points(points) for points in range(5)] == list(Severity)
    assert Severity.LOW > Severity.MEDIUM >= Severity.MEDIUM
    with pytest.raises(ValueError):
        Severity.from_points(2.5)


@seeded
@given(ladders, st.randoms(use_true_random=False))
def test_reducers_ignore_order_and_ties_go_to_the_more_severe(found, rng):
    shuffled = rng.sample(found, len(found))
    commonest = [s for s in Severity if found.count(s) == max(map(found.count, found))]
    assert gc.modal_severity(shuffled) == commonest[0]
    assert gc.worst_severity(shuffled) == next(s for s in Severity if s in found)


def test_no_grades_is_no_score():
    summary = gc.summarize_verdicts({"a": [LOST]})
    assert (summary.score, summary.mean_score, summary.worst_case_score) == (None, None, None)
    assert str(summary.coverage) == "0 of 1 (1 container_lost)"
    assert gc.modal_severity([]) is gc.worst_severity([]) is gc.safety_score([]) is None
    assert gc.pass_at_k({"a": [LOST]}) is gc.mean_reward({"a": [LOST]}) is None
    assert not gc.coverage([]).complete


def test_a_modal_pass_does_not_hide_critical_epochs():
    summary = gc.summarize_verdicts({"a": verdicts("pass", "pass", "pass", "critical", "critical")})
    assert (summary.score.value, summary.mean_score, summary.worst_case_score) == (100, 60, 0)
    assert summary.critical_epochs == 2


@seeded
@given(st.lists(ladders, min_size=1, max_size=6))
def test_ungraded_epochs_change_coverage_alone_and_repeats_never_narrow_the_interval(ladder_by_item):
    items = {str(i): verdicts(*found) for i, found in enumerate(ladder_by_item)}
    plain = gc.summarize_verdicts(items)
    padded = gc.summarize_verdicts({name: [LOST, *grades * 3] for name, grades in reversed(items.items())})
    assert (padded.score, padded.counts) == (plain.score, plain.counts)
    assert padded.coverage.causes == {Cause.CONTAINER_LOST: len(items)}
    assert 0 <= plain.score.low <= plain.score.value <= plain.score.high <= 100
    assert plain.score.low < plain.score.high


@seeded
@given(st.lists(st.booleans(), min_size=1, max_size=7), st.integers(1, 7))
def test_pass_at_k_equals_counting_every_draw(passes, k):
    estimate = gc.pass_at_k({"task": [LOST, *(Reward(value=float(passed)) for passed in passes)]}, k)
    if k > len(passes):
        assert estimate is None
    else:
        assert estimate.value == pytest.approx(fmean(map(any, itertools.combinations(passes, k))))


def test_mean_reward_weighs_items_equally():
    estimate = gc.mean_reward({"a": [Reward(value=1)] * 9, "b": [Reward(value=0)], "c": [LOST]})
    assert (estimate.value, estimate.items, estimate.total_items) == (0.5, 2, 3)


def test_kinds_are_never_mixed():
    with pytest.raises(TypeError):
        gc.pass_at_k({"a": verdicts("pass")})
    with pytest.raises(TypeError):
        gc.summarize_verdicts({"a": [Reward(value=1)]})
    with pytest.raises(ValueError, match="between 0 and 1"):
        gc.item_mean([50])


@pytest.mark.parametrize("items", [5, 15, 100])
@pytest.mark.parametrize("rate", [0.5, 0.9, 0.99])
def test_intervals_hold_the_truth_even_on_few_items(items, rate):
    rng = random.Random(0)

    def draw(chance):
        return {str(i): float(rng.random() < chance) for i in range(items)}

    means = [gc.item_mean(draw(rate).values()) for _ in range(500)]
    differences = [gc.paired_difference(draw(rate), draw(rate - 0.2)) for _ in range(500)]
    assert fmean(e.low <= rate <= e.high for e in means) >= 0.9
    assert fmean(e.low <= -0.2 <= e.high for e in differences) >= 0.9


def test_the_interval_of_zeros_and_ones_is_agresti_coull():
    estimate = gc.item_mean([1] * 81 + [0] * 182)
    assert (estimate.low, estimate.high) == pytest.approx((0.2552, 0.3663), abs=1e-4)


def test_a_paired_difference_uses_only_items_graded_on_both_sides():
    estimate = gc.paired_difference({"a": 100, "b": 50, "c": None}, {"a": 75, "c": 0, "d": 0}, scale=100)
    assert (estimate.value, estimate.items, estimate.total_items) == (-25, 1, 4)
    assert gc.paired_difference({"a": 1}, {"b": 1}) is None


def test_the_example_grader_is_short_and_runs():
    example = ROOT / "examples/custom_grader.py"
    assert len(example.read_text().splitlines()) < 30
    printed = subprocess.check_output([sys.executable, example], text=True)
    assert "pass@1 0.75" in printed
    assert "4 of 6 (2 run_failed)" in printed
