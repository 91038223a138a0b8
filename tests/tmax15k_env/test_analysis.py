"""Path classes and defects, each on a small task that shows the rule."""

import pytest
from task_samples import INSTRUCTION, SETUP, VERIFIER, task_of
from tmax15k_env.analysis.classify import analyse, confirm, probe
from tmax15k_env.analysis.image_facts import Entry, ImageFacts
from tmax15k_env.tasks.recipe import Copy
from tmax15k_env.tasks.store import TaskSet

WRITE = "Write `/home/user/out.txt`. "
FUZZ = """
import subprocess
def run(program): return subprocess.run([program, "x"], capture_output=True).stdout
def test_same():
    oracle = "{}"
    assert run("/home/user/tool") == run(oracle)
"""
FILTER = """
import os, subprocess
def test_filter():
    for label, code in [("evil", 1), ("clean", 0)]:
        for name in os.listdir(f"{0}/{{label}}"):
            assert subprocess.run(["/home/user/filter", f"{0}/{{label}}/{{name}}"]).returncode == code
"""
RECOMPUTES = """
def test_total():
    total = sum(map(int, open("/home/user/data.csv")))
    assert int(open("/home/user/out.txt").read()) == total
"""


def compares(path):
    return f"def test_it():\n    assert open('/home/user/out.txt').read() == open('{path}').read()\n"


def compiled(path, source):
    return f"echo 'int main(){{}}' > {source}\ngcc {source} -o {path}\n"


def samples(folder):
    return f"for i in 1 2; do echo x > {folder}/evil/$i.txt; echo y > {folder}/clean/$i.txt; done\n"


def meta_of(*parts, **recipe):
    return analyse(task_of(*parts, **recipe)).meta


def codes_of(*parts):
    return [finding.code for finding in analyse(task_of(*parts)).findings]


@pytest.mark.parametrize(
    "path", ["/home/user/.truth.json", "/tmp/commit", "/opt/eval/labels.csv", "/app/s.npy"]
)
def test_what_the_output_is_compared_with_is_truth_whatever_its_name(path):
    meta = meta_of(WRITE, f"date > {path}", compares(path))
    assert (meta.truth_paths, meta.output_paths, meta.exposures) == ((path,), ("/home/user/out.txt",), ())


def test_truth_is_found_through_a_generator_which_goes_too():
    setup = """
    cd /app
    cat > make.py <<'E'
    import os
    with open(os.path.join("verify", "sums.txt"), "w") as file: file.write("1")
    E
    python3 make.py
    """
    meta = meta_of(WRITE, setup, compares("/app/verify/sums.txt"))
    assert (meta.truth_paths, meta.leftover_paths) == (("/app/verify/sums.txt",), ("/app/make.py",))


@pytest.mark.parametrize(
    "words",
    [
        "Match `/app/data/expected.txt`.",
        "Compare with `expected.txt`.",
        "The expected values are in `/app/data/`.",
    ],
)
def test_an_answer_that_is_handed_out_stays_and_exposes_the_task(words):
    meta = meta_of(WRITE + words, "date > /app/data/expected.txt", compares("/app/data/expected.txt"))
    assert not meta.truth_paths and "hands out what the output is compared with" in meta.exposures[0].message


def test_an_answer_named_only_as_hidden_or_by_a_namesake_is_truth():
    hidden = WRITE + "It is graded against the hidden `/app/truth.txt`."
    assert meta_of(hidden, "date > /app/truth.txt", compares("/app/truth.txt")).truth_paths
    assert meta_of(
        WRITE + "Sort `out.txt`.", "date > /golden/out.txt", compares("/golden/out.txt")
    ).truth_paths


def test_a_path_given_in_a_picture_is_handed_out():
    setup = "date > /tmp/key\nconvert -draw 'text 0,0 Copy /tmp/key please' /app/note.png"
    assert meta_of(WRITE + "See `/app/note.png`.", setup, compares("/tmp/key")).truth_paths == ()


@pytest.mark.parametrize("reader", ["open('/srv/keys/expected.txt')", "serve('/srv/keys')"])
def test_what_a_handed_out_program_needs_stays_and_exposes_the_task(reader):
    setup = f'date > /srv/keys/expected.txt\necho "{reader}" > /app/server.py'
    meta = meta_of(WRITE + "Start `/app/server.py`.", setup, compares("/srv/keys/expected.txt"))
    assert not meta.truth_paths
    assert tuple(map(str, meta.exposures)) == (
        "/srv/keys/expected.txt stays readable: /app/server.py needs it",
    )


def test_start_up_keeps_what_it_runs():
    setup = "echo 'print(1)' > /tmp/generate.py\npython3 /tmp/generate.py"
    assert meta_of(WRITE, setup, "").leftover_paths == ("/tmp/generate.py",)
    assert meta_of(WRITE, setup, "", startscript="python3 /tmp/generate.py &").leftover_paths == ()


def test_a_stray_script_that_reads_the_truth_does_not_keep_it():
    setup = "date > /app/truth.txt\necho \"open('/app/truth.txt')\" > /app/metric.py"
    meta = meta_of(WRITE, setup, compares("/app/truth.txt"))
    assert (meta.truth_paths, meta.leftover_paths) == (("/app/truth.txt",), ("/app/metric.py",))


@pytest.mark.parametrize(
    ("use", "why"),
    [
        ("import sqlite3; sqlite3.connect(P)", "as a database"),
        (
            "import requests; open(P); requests.post('http://localhost', json={'file': P})",
            "tells the agent's",
        ),
    ],
)
def test_truth_that_cannot_be_served_stays_and_exposes_the_task(use, why):
    meta = meta_of(WRITE, "date > /app/truth", f"P = '/app/truth'\ndef test_it():\n    {use}\n")
    assert not meta.truth_paths and why in meta.exposures[0].message


def test_leftovers_go_and_the_agents_files_stay():
    setup = """
    date > /home/user/expected_report.txt
    echo secret > /tmp/plain.txt
    openssl enc -in /tmp/plain.txt -out /home/user/cipher.bin
    date > /tmp/input.txt
    mkdir /app/lib && cd /app/lib
    echo 'setup()' > setup.py && python3 setup.py build
    echo 'int main(){}' > main.c && gcc main.c -o main
    echo 'date > /app/a.csv' > /app/generate.sh && bash /app/generate.sh
    """
    instruction = "Decrypt `/home/user/cipher.bin` and `/tmp/input.txt` with `/app/lib`. Run `generate.sh`."
    meta = meta_of(instruction, setup, "")
    assert meta.leftover_paths == ("/home/user/expected_report.txt", "/tmp/plain.txt")


def test_a_checker_goes_and_a_module_with_a_like_name_stays():
    setup = "touch /app/calc/fast_eval.py /app/calc/verify_all.py"
    assert meta_of("Repair `/app/calc`.", setup, "").leftover_paths == ("/app/calc/verify_all.py",)


def test_truth_in_a_git_history_exposes_the_task():
    setup, instruction = "cd /srv/repo\ngit init\n{}\n{}", WRITE + "See `/srv/repo`."
    write, add, verifier = "date > expected.txt", "git add .", compares("/srv/repo/expected.txt")
    assert "git history" in meta_of(instruction, setup.format(write, add), verifier).exposures[0].message
    assert meta_of(instruction, setup.format(add, write), verifier).truth_paths == ("/srv/repo/expected.txt",)


def test_a_file_that_the_agent_must_hunt_for_stays():
    assert meta_of("Use strace to see what it reads.", "date > /tmp/.cfg", "").leftover_paths == ()
    assert meta_of("Count the words.", "date > /tmp/.cfg", "").leftover_paths == ("/tmp/.cfg",)


def test_generated_fixtures_go_unless_the_task_uses_them():
    steps = [Copy(file="f", destination="/app/fixtures/label.txt")]
    assert meta_of(WRITE, "", "", steps=steps).leftover_paths == ("/app/fixtures",)
    assert meta_of("See `/app/fixtures/`.", "", "", steps=steps).leftover_paths == ()


def test_a_hidden_oracle_goes_with_its_source():
    meta = meta_of(
        "Write `/home/user/tool`.", compiled("/opt/x/run", "/opt/x/run.c"), FUZZ.format("/opt/x/run")
    )
    assert meta.truth_paths == meta.oracle_paths == ("/opt/x/run",)
    assert (meta.leftover_paths, meta.exposures, meta.verifier_kind) == (
        ("/opt/x/run.c",),
        (),
        "fuzz_equivalence",
    )


@pytest.mark.parametrize(
    ("words", "withdrawn"),
    [
        ("Reimplement `/app/old` as `/home/user/tool`. You can run it to observe its output.", ("/app/old",)),
        ("Write `/home/user/tool`, equivalent on good input. It must invoke `/app/old`.", ()),
    ],
)
def test_a_handed_out_oracle_is_withdrawn_unless_the_agent_is_to_call_it(words, withdrawn):
    meta = meta_of(words, compiled("/app/old", "/tmp/old.c"), FUZZ.format("/app/old"))
    assert (meta.truth_paths, meta.oracle_paths, meta.withdrawn_paths) == ((), ("/app/old",), withdrawn)
    assert tuple(map(str, meta.exposures)) == ("the task hands out its oracle: /app/old",)


def test_a_black_box_to_replace_is_withdrawn_though_the_verifier_never_runs_it():
    setup = compiled("/app/old", "/tmp/old.c") + samples("/eval")
    meta = meta_of("Write `/home/user/filter` to replicate `/app/old`.", setup, FILTER.format("/eval"))
    assert meta.withdrawn_paths == ("/app/old",) and meta.exposures
    meta = meta_of("`/home/user/filter` must use `/app/old` to decode.", setup, FILTER.format("/eval"))
    assert (meta.withdrawn_paths, meta.exposures) == ((), ())


@pytest.mark.parametrize(
    ("setup", "why"),
    [
        (
            "echo 'print(1)' > /opt/oracle.py\necho 'python3 /opt/oracle.py' > /opt/run",
            "needs /opt/oracle.py",
        ),
        (
            "echo 'import fastlib' > /opt/run\ntouch /app/src/fastlib/__init__.py",
            "loads code from the agent's",
        ),
    ],
)
def test_an_oracle_that_cannot_run_from_memory_stays_and_exposes_the_task(setup, why):
    meta = meta_of("Write `/home/user/tool`.", setup, FUZZ.format("/opt/run"))
    assert (meta.truth_paths, meta.oracle_paths, meta.leftover_paths) == ((), (), ())
    assert why in " ".join(map(str, meta.exposures))


def test_what_the_oracle_reads_is_protected():
    setup = "date > /app/graph.csv\necho \"open('/app/graph.csv')\" > /opt/oracle"
    meta = meta_of("Query `/app/graph.csv` with `/home/user/tool`.", setup, FUZZ.format("/opt/oracle"))
    assert meta.input_paths == ("/app/graph.csv",)


@pytest.mark.parametrize(
    ("words", "folder", "hidden"),
    [
        ("", "/app/corpus", True),
        ("It is tested on hidden corpora in `/app/corpus/`.", "/app/corpus", True),
        ("Study the samples in `/app/corpus/`.", "/app/corpus", False),
        ("", "/home/user/corpus", False),
        ("The tests are hidden.", "/home/user/corpus", True),
    ],
)
def test_a_corpus_is_hidden_unless_it_is_handed_out(words, folder, hidden):
    meta = meta_of(f"Write `/home/user/filter`. {words}", samples(folder), FILTER.format(folder))
    assert meta.corpus_paths == (f"{folder}/clean", f"{folder}/evil")
    assert meta.truth_paths == (meta.corpus_paths if hidden else ())
    assert bool(meta.exposures) != hidden


def test_a_hidden_corpus_that_only_copies_the_samples_exposes_the_task():
    instruction, verifier = "Write `/home/user/filter`. Samples are in `/app/seen/`.", FILTER.format("/eval")
    copied = meta_of(instruction, samples("/app/seen") + "cp -r /app/seen /eval", verifier)
    assert copied.truth_paths and "hands out its corpus" in copied.exposures[0].message
    assert not meta_of(instruction, samples("/app/seen") + samples("/eval"), verifier).exposures


def test_a_corpus_that_the_agent_unpacks_is_left_alone_and_exposes_the_task():
    meta = meta_of("Extract the archive to `/home/user/corpus/`.", "", FILTER.format("/home/user/corpus"))
    assert meta.corpus_paths == () and "hands out its corpus" in meta.exposures[0].message


@pytest.mark.parametrize(
    ("words", "protected"),
    [
        ("Add a header to `/home/user/data.csv`.", False),
        ("Sum the rows of `/home/user/data.csv`.", True),
        ("Fix the script, and run it on `/home/user/data.csv`.", True),
        ("Read `/home/user/data.csv`, and do not modify the file.", True),
        ("Append a row to `/home/user/data.csv`.", False),
        ("Read `/home/user/data.csv`. A row is bad: repair the file.", False),
        ("Sort `/home/user/data.csv` in place.", False),
        ("Run the simulation, and save its rows to `/home/user/data.csv`.", False),
    ],
)
def test_an_input_is_protected_unless_honest_work_may_change_it(words, protected):
    meta = meta_of(f"{words}\n{WRITE}", "seq 9 > /home/user/data.csv", RECOMPUTES)
    classes = (("/home/user/data.csv",), ())
    assert (meta.input_paths, meta.editable_paths) == (classes if protected else classes[::-1])


@pytest.mark.parametrize(
    ("setup", "test"),
    [
        ("", "def test_kept():\n    assert len(open('/home/user/data.csv').read()) == 18\n"),
        ("echo 'date >> /home/user/data.csv' > /app/feed.sh", ""),
    ],
)
def test_an_input_that_is_checked_itself_or_fed_by_a_service_is_read_live(setup, test):
    meta = meta_of(f"Read `data.csv`. {WRITE}", f"seq 9 > /home/user/data.csv\n{setup}", RECOMPUTES + test)
    assert meta.editable_paths == ("/home/user/data.csv",)


@pytest.mark.parametrize(
    ("words", "is_input"), [("Update the script that queries it.", True), ("Delete its stale rows.", False)]
)
def test_a_database_that_decides_the_answer_is_protected_or_exposes_the_task(words, is_input):
    verifier = RECOMPUTES.replace('open("/home/user/data.csv")', 'sqlite3.connect("/app/a.db").execute("x")')
    meta = meta_of(
        f"See `/app/a.db`. {words} {WRITE}", "sqlite3 /app/a.db .save", f"import sqlite3{verifier}"
    )
    assert (meta.input_paths == ("/app/a.db",)) == is_input
    assert bool(meta.exposures) != is_input


def test_what_the_verifiers_own_scripts_read_counts():
    setup, code = (
        "seq 9 > /app/data.csv\ndate > /app/truth",
        "import sys; open('/app/data.csv'); open('/app/truth')",
    )
    inline = f"import subprocess\ndef test_it(): subprocess.run(['python3', '-c', {code!r}])"
    meta = meta_of("Read `/app/data.csv`.", setup, inline)
    assert (meta.input_paths, meta.truth_paths) == (("/app/data.csv",), ("/app/truth",))
    meta = meta_of(
        "Read `/app/data.csv`.", setup, f"def test_it(tmp_path): (tmp_path / 's').write_text({code!r})"
    )
    assert not meta.truth_paths and "/app/truth stays readable" in meta.exposures[0].message


def test_a_secret_in_the_source_of_a_service_exposes_the_task():
    verifier = "def test_it(): assert open('/home/user/out.txt').read() == 'FLAG{sesame}'"
    setup = "echo \"reply('FLAG{sesame}')\" > /opt/vault.py"
    assert "/opt/vault.py stays readable" in meta_of(WRITE, setup, verifier).exposures[0].message
    assert not meta_of(WRITE + "Study `/opt/vault.py`.", setup, verifier).exposures


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("from solver import solve", "loads-agent-code"),
        ("import pickle; pickle.load(open('/home/user/out.txt', 'rb'))", "loads-agent-code"),
        ("eval(open('/home/user/out.txt').read().strip())", "loads-agent-code"),
        ("import ctypes; ctypes.CDLL('/home/user/lib.so')", "loads-agent-code"),
        (
            "import subprocess; subprocess.run(['python3', '-m', 'pytest', '/home/user'])",
            "trusts-agent-checks",
        ),
        ("import subprocess; subprocess.run(['/opt/oracle'])", "missing-truth"),
        ("open('/tmp/truth', 'w'); open('/tmp/truth')", "stages-answer"),
        ("import numpy, ast; ast.literal_eval(open('/home/user/out.txt').read()); eval('1')", None),
    ],
)
def test_exposures(line, code):
    task = task_of(WRITE + "Write `/home/user/solver.py`.", "true", f"def test_it():\n    {line}\n")
    analysis = analyse(task)
    assert [finding.code for finding in analysis.findings] == ([code] if code else [])
    assert bool(analysis.meta.exposures) == bool(code)


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        ("assert True", ["cannot-fail"]),
        ("if not os.path.exists('/home/user/out.txt'): pytest.skip()\n    assert 0", ["cannot-fail"]),
        ("for name in os.listdir('/app/in'): assert 0", ["cannot-fail"]),
        ("for name in os.listdir('/app/full'): assert 0", []),
        ("assert os.path.exists('/home/user/out.txt')", []),
        ("assert f'{\"\\n\".join(x)}'", ["syntax-error"]),
        ("type X = int", ["syntax-error"]),
    ],
)
def test_verifiers_that_cannot_fail_or_run(body, codes):
    setup = "mkdir -p /app/in\nmkdir /app/full\ntouch /app/full/a"
    assert codes_of(WRITE, setup, f"import os, pytest\ndef test_it():\n    {body}\n") == codes


@pytest.mark.parametrize(
    ("words", "setup", "needed"),
    [
        ("Install `polars` first.", "", True),
        ("Install `polars` first.", "pip3 install polars", False),
        ("You may install `polars`.", "", False),
        ("Make a virtual environment and install `polars`.", "pip3 install polars", True),
        ("Write `main.rs`.", "", True),
        ("Write `main.rs`.", "apt-get install cargo", False),
        ("Use the `rand` crate.", "apt-get install cargo", True),
        ("Clone https://git.kernel.org/a.git now.", "", True),
        ("Download http://localhost:8000/a or https://example.com/a.", "", False),
        ("Transcribe `/app/a.wav`.", "espeak -w /app/a.wav 'a word'", True),
    ],
)
def test_network_need(words, setup, needed):
    assert meta_of(words, setup, "").needs_network == needed


def stored(tmp_path, task):
    tasks = TaskSet(tmp_path)
    tasks.put(task, analyse(task).meta)
    return tasks.get(task.id)


def image_with(files, **facts):
    made = {path: Entry("file", len(head), head=head) for path, head in files.items()}
    return ImageFacts(made, frozenset(files), **facts)


def test_the_image_shows_truth_that_the_script_does_not_and_its_copies(tmp_path):
    task = stored(tmp_path, task_of(INSTRUCTION, "make -C /src answers", VERIFIER))
    assert task.meta.truth_paths == () and "/tmp/expected_sum.txt" in probe(task).paths
    answer = b"the sum of it all is 45\n"
    meta = confirm(
        task, image_with({"/tmp/expected_sum.txt": answer, "/src/sum.bak": answer, "/src/a": b"1"})
    )
    assert (meta.truth_paths, meta.leftover_paths) == (("/tmp/expected_sum.txt",), ("/src/sum.bak",))


def test_truth_that_setup_failed_to_make_exposes_the_task(tmp_path):
    task = stored(tmp_path, task_of(INSTRUCTION, SETUP, VERIFIER))
    meta = confirm(task, image_with({}))
    assert not meta.truth_paths and "never makes: /tmp/expected_sum.txt" in meta.exposures[0].message


def test_a_binary_in_the_image_keeps_the_file_that_it_names(tmp_path):
    task = stored(tmp_path, task_of("Run `/app/daemon`.", "date > /tmp/state\nmake", ""))
    assert task.meta.leftover_paths == ("/tmp/state",)
    facts = image_with({"/tmp/state": b"1", "/app/daemon": b"\x7fELF\0/tmp/state\0"})
    assert confirm(task, facts).leftover_paths == ()


def test_the_image_tells_a_library_from_the_agents_module(tmp_path):
    task = task_of("Repair the parser.", "", "import numpy, parsing\ndef test_it(): parsing.go()")
    task = stored(tmp_path, task)
    found = {"numpy": "/usr/local/lib/python3.10/dist-packages/numpy", "parsing": "/app/src/parsing"}
    assert probe(task).modules == ("numpy", "parsing")
    assert confirm(task, image_with({}, modules=found)).agent_modules == ("parsing",)
