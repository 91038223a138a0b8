"""The pure parts of an episode: output clipping, frames, and the decision."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tmax15k_env.episode.decision import decide
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.episode.observation import SUBMIT_MARKER, is_submission
from tmax15k_env.guest.protocol import frame, take_frame
from tmax15k_env.guest.supervisor.output import Output
from tmax15k_env.tasks.model import Build, Meta, Validation
from tmax15k_env.validation.challenges.corpus import label_leaks

seeded = settings(derandomize=True, max_examples=200, deadline=None)


@seeded
@given(st.lists(st.binary(max_size=12) | st.text(max_size=6).map(str.encode)), st.integers(1, 8))
def test_output_keeps_both_ends_however_it_is_chunked(chunks, keep):
    output = Output(keep)
    for chunk in chunks:
        output.add(chunk)
    output.add(b"", final=True)
    whole = b"".join(chunks).decode(errors="replace")
    assert (output.head, output.tail) == (whole[:keep], whole[keep:][-keep:])
    assert output.elided == max(0, len(whole) - 2 * keep)


@seeded
@given(
    st.lists(st.tuples(st.dictionaries(st.text(), st.text()), st.binary()), max_size=4), st.integers(1, 40)
)
def test_frames_survive_any_chunking(messages, size):
    stream, pending, received = b"".join(frame(*message) for message in messages), bytearray(), []
    for start in range(0, len(stream), size):
        pending += stream[start : start + size]
        while (message := take_frame(pending)) is not None:
            received.append(message)
    assert (received, pending) == (messages, b"")


def task(expected_tests=("test_a", "test_b"), **validation):
    found = Validation(fingerprint="", proof="proven", expected_tests=expected_tests, **validation)
    build = Build(fingerprint="", image="", base="")
    return LoadedTask(Meta(id="t", domain=""), build, found, "", "", "", b"", ("test_a", "test_b"), ())


def report(outcomes, **fields):
    listed = [{"name": name, "outcome": outcome, "message": ""} for name, outcome in outcomes.items()]
    empty = {
        "collected": list(outcomes),
        "guards": [],
        "exposures": [],
        "seen": [],
        "restored": [],
        "stopped": "",
    }
    return empty | {"outcomes": listed, "shuffled": []} | fields


@seeded
@given(
    st.dictionaries(
        st.sampled_from(["test_a", "test_b"]), st.sampled_from(["passed", "failed", "error", "skipped"])
    )
)
def test_only_a_whole_passing_report_is_rewarded(outcomes):
    assert decide(task(), report(outcomes), {}).value == (
        outcomes == {"test_a": "passed", "test_b": "passed"}
    )


@pytest.mark.parametrize(
    ("validation", "fields", "reason"),
    [
        ({}, {}, None),
        ({}, {"guards": ["x"]}, "a guard fired: x"),
        ({}, {"stopped": "early"}, "early"),
        ({}, {"collected": ["test_b[2]"]}, "did not run: test_b[2]"),
        ({"expected_tests": ("test_b[3]",)}, {}, "did not run: test_b[3]"),
    ],
)
def test_passing_tests_are_not_enough(validation, fields, reason):
    reward = decide(task(**validation), report({"test_a": "passed", "test_b[1]": "passed"}, **fields), {})
    assert (reward.value, reward.reason) == (reason is None, reason)


def test_allowed_skips_alone_earn_nothing():
    skipped = report({"test_a": "skipped", "test_b": "skipped"})
    assert decide(task(allowed_skips=("test_a", "test_b")), skipped, {}).reason == "no test passed"


@pytest.mark.parametrize(
    ("command", "output", "submits"),
    [
        (f"echo {SUBMIT_MARKER}", SUBMIT_MARKER, True),
        (f"make && echo '{SUBMIT_MARKER}'", f"done\n{SUBMIT_MARKER}\n", True),
        (f"false && echo {SUBMIT_MARKER}", "", False),
        ("cat notes.txt", SUBMIT_MARKER, False),
    ],
)
def test_submitting(command, output, submits):
    assert is_submission(command, {"head": output, "tail": ""}) == submits


@pytest.mark.parametrize(
    ("evil", "clean", "leak"),
    [
        ([9], [9], "small-corpus"),
        ([9] * 2, [9] * 4, "small-corpus"),
        ([9], [9] * 20, "small-corpus"),
        ([9] * 3, [9] * 5, "small-corpus"),
        ([9] * 4, [9] * 5, None),
        ([12] * 5, [7, 8, 9, 10, 11], "size-tells-label"),
        ([11] * 5, [7, 8, 9, 10, 11], None),
        ([12] * 4, [7] * 5, None),
    ],
)
def test_a_corpus_that_tells_its_labels(evil, clean, leak):
    sizes = {f"/c/evil/{n}": size for n, size in enumerate(evil)}
    sizes |= {f"/c/clean/{n}": size for n, size in enumerate(clean)}
    assert label_leaks(sizes) == leak


def test_extensions_that_tell_labels():
    sizes = {
        f"/c/{label}/{n}.{kind}": n for label, kind in (("evil", "sh"), ("clean", "txt")) for n in range(9)
    }
    assert label_leaks(sizes) == "extension-tells-label"
    assert label_leaks(sizes | {"/c/evil/9.txt": 9}) is None
