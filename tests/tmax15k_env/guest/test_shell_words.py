"""The one shell reader, and the commands that the guards find with it."""

import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tmax15k_env.guest.shell_words import tokens, unquote
from tmax15k_env.guest.spawn.commands import commands_of

PIECES = ["a", " ", "'b ;c'", '"d \\" #"', '"\\$\\x"', "\\ ", "\\\n", "\\'", "''", "x#", "=", "é"]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_words_are_those_that_bash_reads(text):
    script = f"printf '<%s>' first {text}"
    words = [unquote(word) for kind, word, _ in tokens(script) if kind == "word"]
    printed = subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout
    assert "".join(f"<{word}>" for word in words[2:]) == printed


@pytest.mark.parametrize(
    ("script", "programs"),
    [
        ("a | b && c || d; e & f\ng", list("abcdefg")),
        ("cd /app && ./a; cd sub; bash run.sh", ["cd", "/app/a", "cd", "/app/sub/run.sh"]),
        ("A=1 timeout 5s env -i B=2 ./a", ["/tests/a"]),
        ("a 2>&1 >out <in &>all", ["a"]),
        ("a \\\n  b | \\\n  c", ["a", "c"]),
        ("a # it's b\nc", ["a", "c"]),
        ("a x#y; b", ["a", "b"]),
        ("tr ';' '|' | a '\nb'", ["tr", "a"]),
        ("diff <(a) <(b)", ["diff", "a", "b"]),
        ("a $(b | c) \"$(d)\" `e` '$(f)' g", list("abcde")),
        ("if a; then b; elif ! c; then d; fi", [*"abcd", "fi"]),
        ('a "unclosed', []),
    ],
)
def test_the_programs_of_a_shell_line(script, programs):
    assert [command.program for command in commands_of(["sh", "-c", script], "/tests")] == programs


@pytest.mark.parametrize(
    ("script", "outputs"),
    [
        ("openssl req -in a.csr -out b.crt -keyout /k", ["/tests/b.crt", "/k"]),
        ("cd /app; ffmpeg -i a.mp4 b.wav", ["/app/b.wav"]),
        ("ffmpeg -i a.mp4", []),
        ("sort a -o b | grep -o c", ["/tests/b"]),
        ("tar -czf a.tgz b; tar -xzf c.tgz", ["/tests/a.tgz"]),
    ],
)
def test_the_files_that_tools_are_told_to_write(script, outputs):
    assert [path for each in commands_of(["sh", "-c", script], "/tests") for path in each.outputs] == outputs


@pytest.mark.timeout(60)
@pytest.mark.parametrize("piece", ["$(", "$(a(b)", '"\\', "`a", "'", "${", "a\\\n", " ", "$(a "])
def test_long_unclosed_text_is_read_to_its_end(piece):
    script = piece * 20_000 + "a" * 20_000
    *_, last = ((unquote(text), end) for _, text, end in tokens(script))
    assert last == ("", len(script))
