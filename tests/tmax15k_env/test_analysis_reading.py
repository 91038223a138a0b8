"""The readers under the analysis: Python, shell and paths."""

import ast
import fnmatch
import shlex
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from task_samples import INSTRUCTION, SETUP, VERIFIER, task_of
from tmax15k_env.analysis import paths
from tmax15k_env.analysis.classify import analyse
from tmax15k_env.analysis.paths import has_name
from tmax15k_env.analysis.python import verifier
from tmax15k_env.analysis.python.effects import Use
from tmax15k_env.analysis.python.flow import read_program
from tmax15k_env.analysis.shell import calls

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
IMPORTS = "import os, sys, glob, subprocess, pytest, numpy as np\nfrom pathlib import Path\nD = '/d'\n"
SHELL_PIECES = [
    *("cat ", "cp ", "mv ", "ln -s ", "tar ", "zip ", "git ", "gcc ", "go build ", "python3 -c ", "su -c "),
    *("cd ", "for ", "sudo ", "rm ", "openssl ", "ffmpeg ", "pyinstaller ", "sqlite3 ", "./x ", "-o ", "-C "),
    *("/a/b ", "/tmp/expected ", "* ", ". ", "<<E ", "\n", "E", "> ", "| ", "&& ", "'", '"', "$(", ")"),
    *("{a..b}", "\\", "x="),
]


@pytest.mark.parametrize(
    ("code", "path", "use"),
    [
        ("open(os.path.join(D, 'a', 'b'))", "/d/a/b", Use.READ),
        ("open(f'{D}/a', mode='w')", "/d/a", Use.WRITE),
        ("(Path(D) / 'a').read_text()", "/d/a", Use.READ),
        ("np.load('%s/a' % D)", "/d/a", Use.READ),
        ("np.loadtxt('{}/a'.format(D))", "/d/a", Use.READ),
        ("for n in ['a', 'b']: os.stat(D + '/' + n)", "/d/b", Use.STATUS),
        ("for n in os.listdir(D): open(os.path.join(D, n))", "/d/*", Use.READ),
        ("for p, _ in [('/d/a', 1)]: os.remove(p)", "/d/a", Use.DELETE),
        ("def go(p): subprocess.run([sys.executable, p])\ndef test(): go('/d/a')", "/d/a", Use.RUN),
        ("c = ['timeout', '5']\nc.append('/d/a')\nsubprocess.run(c + ['x'])", "/d/a", Use.RUN),
        ("subprocess.run('cd /d && ./a --in=b.txt', shell=True)", "/d/b.txt", Use.ARGUMENT),
        ("@pytest.fixture\ndef p(): return '/d/a'\ndef test(p): open(p)", "/d/a", Use.READ),
        ("@pytest.mark.parametrize('n, p', [(1, '/d/a')])\ndef test(n, p): open(p)", "/d/a", Use.READ),
        ("class T:\n P = '/d/a'\n def test(self): open(self.P)", "/d/a", Use.READ),
    ],
)
def test_constants_are_followed(code, path, use):
    assert read_program(ast.parse(IMPORTS + code)).uses[path] == use


def test_a_path_in_a_message_is_no_use():
    code = "assert 1, open('/d/a')\npytest.fail(open('/d/b'))\nassert 'x' == '/d/c'"
    assert read_program(ast.parse(IMPORTS + code)).uses == {}


def test_imports_and_test_names():
    source = dedent("""
        import os.path, pytest
        try:
            import optional
        except ImportError:
            pass
        @pytest.fixture
        def test_data(): pass
        def test_a():
            from numpy.linalg import inv
        class TestB:
            def test_c(self): pass
            def helper(self): pass
    """)
    assert verifier.required_imports(source) == ("numpy", "os", "pytest")
    assert verifier.test_names(source) == ("test_a", "TestB::test_c")


def test_the_shell_reader_keeps_heredocs_out_of_commands():
    script = "  cat <<'E' > \"$D/a b\" # it's a note\nrm -rf /\nE\nif true; then touch /{x,y}; fi\n"
    cat, _, touch = calls.commands(script, {"D": "/d"})
    assert (cat.outputs, cat.stdin, touch.words) == (["/d/a b"], "rm -rf /\n", ["touch", "/x", "/y"])


@seeded
@given(st.lists(st.text(st.sampled_from("a \n'\"\\$`<>|&;#()"), min_size=1), max_size=5))
def test_quoted_words_come_back_as_they_were(words):
    (command,) = calls.commands(shlex.join(["run", *words]), {})
    assert command.words == ["run", *words]


@seeded
@given(st.text("ab/*", max_size=6), st.text("ab/", max_size=8))
def test_patterns_match_as_globs_do(pattern, path):
    assert paths.matches(pattern, path) == fnmatch.fnmatchcase(path, pattern)


@seeded
@given(st.lists(st.sampled_from(SHELL_PIECES), max_size=14).map("".join))
def test_no_trailing_script_hides_an_earlier_leak_or_breaks_the_analysis(script):
    meta = analyse(task_of(INSTRUCTION, f"{SETUP}(\n{script}", VERIFIER)).meta
    assert "/tmp/expected_sum.txt" in (*meta.truth_paths, *meta.editable_paths, *meta.output_paths)


@pytest.mark.parametrize(
    "piece", ["a", "a/", "$(", "/a.b ", "fix ", "match ", "install `a` ", "not ", "{", "\n"]
)
@pytest.mark.timeout(120)
def test_long_repetitive_text_does_not_stall_the_analysis(piece):
    text = piece * (100_000 // len(piece))
    meta = analyse(
        task_of(f"{INSTRUCTION} {text}", f"{SETUP}\necho {text}", f"{VERIFIER}\nx = {text!r}")
    ).meta
    assert meta.truth_paths == ("/tmp/expected_sum.txt",)


def test_a_verifier_that_doubles_a_string_or_recurses_is_bounded():
    code = "s = '/a'\n" + "s = s + s\n" * 200 + "def test_f():\n    test_f()\n    open('/home/user/out')\n"
    assert analyse(task_of(INSTRUCTION, SETUP, code)).meta.output_paths == ("/home/user/out",)


def test_no_text_holds_an_empty_name():
    assert not has_name("Link it to logs/.", "")
