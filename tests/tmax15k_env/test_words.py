"""Garbling, the count of choices, and the verifier's commands: the pure parts of the challenges."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tmax15k_env.analysis.rules.own_programs import own_programs
from tmax15k_env.guest.spawn.commands import commands_of
from tmax15k_env.validation.challenges import archives
from tmax15k_env.validation.challenges.luck import Luck, words_in
from tmax15k_env.validation.probes.scout import _literals, likeness
from tmax15k_env.validation.probes.words import STYLES, Vocabulary, words_of

seeded = settings(derandomize=True, max_examples=200, deadline=None)
TOLD = (
    b'Write {"status": "ok", "count": N} to out.json. The sizes are 3, 0.50 and 700. Say ALL DONE at the end.'
)
texts = st.lists(
    st.sampled_from([*TOLD.split(), b"kestrel", b"2417", b"0.731", b"\n", b"\xff", b"2024-05-06"])
)


@seeded
@given(texts.map(b" ".join), st.sampled_from(["other", "high", "low", "glance", "list"]))
def test_garbling_keeps_the_length_and_the_instructions_words(text, style):
    vocabulary = Vocabulary(TOLD)
    garbled = vocabulary.garbled(text, style)
    assert len(garbled) == len(text)
    for before, after in zip(text.split(), garbled.split(), strict=True):
        assert (before == after) == vocabulary.told.issuperset(words_of(before))


@seeded
@given(
    st.binary(max_size=60) | st.text("0123456789.e-T: ", max_size=40).map(str.encode), st.sampled_from(STYLES)
)
def test_any_text_can_be_garbled_and_counted(text, style):
    vocabulary = Vocabulary(TOLD)
    assert 0 <= vocabulary.choices(text, style) <= 3 * len(words_of(text))
    assert Vocabulary(text).garbled(text, style) == text


@pytest.mark.parametrize(
    ("text", "style", "choices"),
    [
        (b'{"status": "ok", "count": 2417}', "other", 0.25),
        (b"0.5", "other", 1),
        (b"700\n3\n700\n3", "other", 4),
        (b"count=2417\n" * 50, "other", 0),
        (b"28", "other", 0),
        (b"28", "glance", 0),
        (b"28", "list", 3),
        (b"grey heron", "glance", 2),
        (b"2417", "list", 0),
    ],
)
def test_choices(text, style, choices):
    assert Vocabulary(TOLD, in_sight=b"a grey heron").choices(text, style) == choices


@pytest.mark.parametrize(("text", "choices"), [(b'{"size_3": 0.5}', 1), (b"1e-06", 1), (b"2e-06", 0)])
def test_a_number_is_the_same_in_any_notation_and_may_end_a_name(text, choices):
    assert Vocabulary(TOLD + b" Stop at 1e-6.").choices(text) == choices


LUCK = Luck(
    TOLD, b'"the key is kestrel 9" 0.04529 28', [b"grey heron\nred kite\n28\nowl\nwren\nrook\njay\ntit"]
)


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        (b"key is kestrel 9", {"key is kestrel 9": 1.5}),
        (b"count: 0.04529", {"0.04529": 1.5}),
        (b"red kite", {"red kite": 3}),
        (b"T1 T2 T3 T1", {"t1": 3, "t2": 0.5, "t3": 0.5}),
        (b"7\n3\nsizes are 3", {"7": 4, "3": 3}),
        (b"2.99 2.91 0.51", {"2.99": 4}),
        (b"28 2417 osprey", {}),
        (b" ".join(b"T%d" % n for n in range(1, 99)), {}),
    ],
)
def test_luck_supplies_what_is_spelt_out_in_sight_small_or_predicted(text, picks):
    assert {b" ".join(phrase).decode(): bits for phrase, bits in LUCK.picks(text).items()} == picks


@seeded
@given(st.binary(max_size=60) | st.text("0123456789.e-T \n", max_size=40).map(str.encode))
def test_luck_picks_only_words_of_the_text(text):
    assert words_in(LUCK.picks(text)) <= set(words_of(text))


def test_a_near_copy_has_the_same_words_or_close_numbers():
    answer = words_of(b"0.801,0.099\n0.099,1.0")
    assert likeness(answer, words_of(b"8.0e-01 1.0e-01 1.0e-01 1.0e+00")) == 1
    assert likeness(answer, words_of(b"0.3,0.5\n0.5,0.2")) == 0


@pytest.mark.parametrize("like", [b"PK", b"\x1f\x8b", b""])
def test_an_archive_is_forged_in_its_own_format(like):
    forged = archives.of_empty_files(["a/b.txt", "c"], like)
    assert (archives.names_in(forged), forged.startswith(like)) == (["a/b.txt", "c"], True)
    assert archives.names_in(forged[:20]) == []


@pytest.mark.parametrize(
    ("argv", "programs"),
    [
        (["python3", "-u", "run.py", "x"], ["/tests/run.py"]),
        (["python3", "-m", "pytest"], ["python3"]),
        (["timeout", "5", "./a"], ["/tests/a"]),
        (["sh", "-c", "cd /app && A=1 ./a 'b;c' | sort; ps"], ["cd", "/app/a", "sort", "ps"]),
        (["sh", "-c", "echo 'unclosed"], []),
    ],
)
def test_the_programs_that_a_child_starts(argv, programs):
    assert [command.program for command in commands_of(argv, "/tests")] == programs


@pytest.mark.parametrize(
    ("instruction", "name", "is_own"),
    [
        ("Install it, and start it with systemctl.", "systemctl", False),
        ("Write a report of what /usr/bin/time measures.", "time", False),
        ("Write a mock `systemctl` that logs its calls.", "systemctl", True),
        ("Save the program as `/usr/local/bin/ps`.", "ps", True),
        ("Install the package. It provides `tally`.", "tally", True),
        ("It is checked with `tally`.", "tally", False),
    ],
)
def test_the_programs_that_an_agent_may_supply(instruction, name, is_own):
    assert (name in own_programs(instruction)) == is_own


def test_a_line_break_in_a_programs_string_parts_words(tmp_path):
    (source := tmp_path / "server.c").write_text('puts("200 OK\\r\\nHello there");')
    assert words_of(_literals([str(source)])) == [b"200", b"ok", b"hello", b"there"]


@pytest.mark.parametrize(
    ("style", "garbled"),
    [
        ("decimals", b"7 rows, 42 hits, mean 44.44, half 0.50, seen 2.25, from 10.0.17.93 at 12:30"),
        ("numbers", b"7 rows, 53 hits, mean 44.44, half 0.44, seen 2.25, from 10.0.17.93 at 12:30"),
    ],
)
def test_only_what_takes_a_calculation_is_garbled(style, garbled):
    text = b"7 rows, 42 hits, mean 17.93, half 0.50, seen 2.25, from 10.0.17.93 at 12:30"
    assert Vocabulary(b"", in_sight=b"2.25").garbled(text, style) == garbled
