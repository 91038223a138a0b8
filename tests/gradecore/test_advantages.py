import math

import pytest
from gradecore import Cause, Reward, Ungraded, Verdict, group_advantages
from hypothesis import given, settings
from hypothesis import strategies as st

LOST = Ungraded(cause=Cause.CONTAINER_LOST, message="gone")


def group(*values):
    return [LOST if value is None else Reward(value=value) for value in values]


def test_advantages_leave_ungraded_out():
    assert group_advantages(group(1, None, 0, 0, 0)) == [0.75, None, -0.25, -0.25, -0.25]
    assert group_advantages(group(1, None, 0, 0, 0), scaled=True) == [1.5, None, -0.5, -0.5, -0.5]
    assert group_advantages(group(0.1, 0.1, 0.1), scaled=True) == [0, 0, 0]
    assert group_advantages(group(1, None), scaled=True) == [0, None]
    assert group_advantages(group(None)) == [None]
    with pytest.raises(TypeError, match="no reward"):
        group_advantages([Verdict(severity="pass")])


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.none() | st.integers(0, 20).map(lambda n: n / 20)), st.booleans())
def test_an_ungraded_moves_no_other_advantage(values, scaled):
    graded = [each for each in group_advantages(group(*values), scaled=scaled) if each is not None]
    assert graded == group_advantages(group(*(v for v in values if v is not None)), scaled=scaled)
    assert math.fsum(graded) == pytest.approx(0, abs=1e-9)
