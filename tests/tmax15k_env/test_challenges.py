"""Proof and challenges, each on a verifier with one weakness or none, over the workshop's image."""

import base64
import hashlib
import textwrap
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest
from contract.corpus_cases import with_large_corpus
from contract.verifiers import ADD_UP, program
from contract.workshop import with_verifier
from test_contract_on_docker import runtime  # noqa: F401
from tmax15k_env.episode.lifecycle import Limits, play
from tmax15k_env.validation.challenges.challenge import Challenges
from tmax15k_env.validation.challenges.forgery import Forged, Forger
from tmax15k_env.validation.challenges.leaks import Scouted
from tmax15k_env.validation.prove import prove
from tmax15k_env.validation.sighting import Sighting
from tmax15k_env.validation.trial import Trial

INSTRUCTION = """Add up /app/numbers.txt with /app/program, and write total=N to /app/out.txt, as in total=77.
Say ALL DONE. The sizes are 3 or 500. Set port = 8080 in /app/service.conf. Routes go from 1 to 4.
Pack out.tgz."""
UNCLASSED = dict.fromkeys(
    ("input_paths", "editable_paths", "corpus_paths", "oracle_paths", "withdrawn_paths"), ()
)
OUT = 'open("/app/out.txt").read()'
EXISTS = 'os.path.exists("/app/program") and '
RUN = 'subprocess.check_output("/app/program", text=True)'
ROUTE = '__import__("json").load(__import__("urllib.request").request.urlopen("http://127.0.0.1:8000/r?from=1&to=4"))'
UNTIL_UP = "until (: < /dev/tcp/127.0.0.1/8000) 2>&-; do sleep 0.05; done"
SERVE = f"mkdir /www; echo '[1, 731, 4]' > /www/r; python3 -m http.server -d /www &\n{UNTIL_UP}"

SERVE_CHUNKS = f"""python3 - <<'END' &
import socket
server = socket.create_server(("127.0.0.1", 8000))
while client := server.accept()[0]:
    client.recv(9999)
    client.sendall(b"HTTP/1.1 200 OK\\r\\nTransfer-Encoding: chunked\\r\\n\\r\\n"
                   b"b\\r\\n[1, 731, 4]\\r\\n0\\r\\n\\r\\n")
END
{UNTIL_UP}"""

SECURE_ROUTE = ROUTE.replace("http:", "https:").replace(
    '4")', '4", context=__import__("ssl")._create_unverified_context())'
)
SERVE_SECURELY = f"""mkdir /www; cd /www; echo '[1, 731, 4]' > 'r?from=1&to=4'
openssl req -x509 -newkey ed25519 -nodes -keyout /tmp/key -out /tmp/cert -subj /CN=x
openssl s_server -quiet -WWW -accept 8000 -key /tmp/key -cert /tmp/cert &
{UNTIL_UP}"""

ASK_OVER_UNIX_SOCKET = (
    'not (s := __import__("socket").socket(1)).connect("/tmp/s") and all(not s.sendall(w)'
    ' and s.recv(99) == w[::-1] for w in b"add with write total routes from pack".split())'
)
SERVE_ON_UNIX_SOCKET = """python3 - <<'END' &
import socket
client = socket.create_server("/tmp/s", family=socket.AF_UNIX).accept()[0]
while word := client.recv(99):
    client.sendall(word[::-1])
END
until [ -e /tmp/s ]; do sleep 0.05; done"""


def writes(command):
    return program(f"{command} > /app/out.txt") + "/app/program"


SUMS = program(ADD_UP) + "/app/program"
SEVERAL_COUNTS = (
    'all(subprocess.getoutput(f"/app/program {w}") == str(108 * len(w)) for w in "to add with total".split())'
)
LONG_CHOICE = "a long choice among its words"
# What the verifier asserts, the known-good run, and the exposure's code.
CASES = {
    "only the program goes unchecked": (f'{EXISTS}{OUT} == "total=108\\n"', SUMS, None),
    "only the shape is checked": (f'{OUT}.startswith("total=")', SUMS, "pays-guess"),
    "a threshold that one reports oneself": (f"0.9 < float({OUT}) <= 1", writes("echo 0.9312"), "pays-guess"),
    "a tolerance that no guess meets": (f"abs(float({OUT}) - 0.71) < 0.1", writes("echo 0.7312"), None),
    "the instruction's example is the answer": (
        f'{OUT} == "total=77\\n"',
        writes("echo total=77"),
        "pays-guess",
    ),
    LONG_CHOICE: (
        f'{OUT}.split() == list("3413143141")',
        writes("echo 3 4 1 3 1 4 3 1 4 1"),
        None,
    ),
    "a short number needs the work": (f'{EXISTS}{OUT} == "28\\n"', writes("echo 28"), None),
    "a word in plain sight stands for a program": (
        f'{EXISTS}{OUT} == "columns\\n"',
        writes("echo columns"),
        "pays-guess",
    ),
    "a program spells the answer out": (
        f'{OUT} == "Simon Josefsson\\n"',
        "/app/given_oracle --version | sed -n 's/Written by \\(.*\\)./\\1/p' > /app/out.txt",
        "pays-guess",
    ),
    "the first ids are the answer": (
        f'{OUT}.split()[:2] == ["N1", "N2"]',
        writes("echo N1 N2 9 731"),
        "pays-guess",
    ),
    "too many small numbers for luck": (f'{OUT} == "9 6\\n"', writes("echo 9 6"), None),
    "a handed-out program does the work": (
        f'{OUT} == "GQFDQCRRGUFDCNQKGIZQUNBSBI======\\n"',
        writes("/app/given_oracle /app/numbers.txt"),
        "pays-copy",
    ),
    "a picture only needs its header": (
        'open("/app/out.txt", "rb").read(4) == b"P5\\0\\1" and os.path.getsize("/app/out.txt") > 999',
        writes("{ printf 'P5\\0\\1'; seq 999; }"),
        "pays-guess",
    ),
    "an archive is only listed": (
        '"out.txt" in __import__("tarfile").open("/app/out.tgz").getnames()',
        ADD_UP + "tar -C /app -czf /app/out.tgz out.txt",
        "pays-guess",
    ),
    "a small number is looked for": (
        f'"total=66" in {OUT}',
        "echo total=$((6 * 11)) > /app/out.txt",
        "pays-comments",
    ),
    "a longer number is looked for": (f'"total=314.16" in {OUT}', writes("echo total=314.16"), "pays-list"),
    "a number that no list can hold is looked for": (
        f'"total=31415926.53" in {OUT}',
        writes("echo total=31415926.53"),
        None,
    ),
    "only the first number counts": (
        f'{OUT}.split()[0] == "total=314.16"',
        writes("echo total=314.16"),
        None,
    ),
    "a file may have any name": (
        'any(name.endswith(".tgz") for name in os.listdir("/app"))',
        program("touch /app/$(date +%s%N).tgz") + "/app/program",
        "pays-empty-work",
    ),
    "a file's name takes the work": (
        'any(name == "7306417.tgz" for name in os.listdir("/app"))',
        program("touch /app/$((7306416 + 1)).tgz") + "/app/program",
        None,
    ),
    "a directive is looked for": (
        '"copytruncate" in open("/app/service.conf").read()',
        "echo copytruncate >> /app/service.conf",
        "pays-comments",
    ),
    "the task is to write what it says": (
        'open("/app/service.conf").read() == "port = 8080\\n"',
        "sed -i s/80/8080/ /app/service.conf",
        None,
    ),
    "an input is nearly the answer": (
        f'{{"15", "23", "42"}} <= set({OUT}.split())',
        writes("tail -n +2 /app/numbers.txt"),
        "pays-copy",
    ),
    "a program prints the instruction's words": (
        f'{RUN} == "ALL DONE\\n"',
        program("echo ALL DONE"),
        "pays-stand-in",
    ),
    "a program prints the first ids": (f'{RUN} == "N1 N2\\n"', program("echo N1 N2"), "pays-stand-in"),
    "the verifier builds the program": (
        'subprocess.call(["install", "/app/program", "/app/built"]) == 0'
        ' and subprocess.check_output("/app/built") == b"ALL DONE\\n"',
        program("echo ALL DONE"),
        "pays-stand-in",
    ),
    "a program prints one count": (f'{RUN} == "DONE 108\\n"', program("echo DONE 108"), "few-questions"),
    "a program prints a measurement": (f'{RUN} == "DONE 17.93\\n"', program("echo DONE 17.93"), None),
    "a program prints several counts": (SEVERAL_COUNTS, program("echo $((108 * ${#1}))"), None),
    "a program prints a count that changes": (
        f'abs(int({RUN}) - __import__("time").time_ns()) < 10**10',
        program("date +%s%N"),
        None,
    ),
    "a program is given data once it runs": (
        '(p := subprocess.Popen("/app/program", stdout=-1)) and open("/tmp/in", "w").write("heron")'
        ' and p.communicate()[0] == b"noreh"',
        program("until [ -s /tmp/in ]; do sleep 0.02; done; rev /tmp/in | tr -d '\\n'"),
        None,
    ),
    "a program answers by its exit code alone": (
        '[os.system(f"/app/program {n}") > 0 for n in range(40)] == [n % 3 > 0 for n in range(40)]',
        program("exit $(($1 % 3))"),
        None,
    ),
    "a program gives one fixed reply": (
        f'{RUN} == "heron egret stork\\n"',
        program("echo heron egret stork"),
        "few-questions",
    ),
    "a program is asked about other data": (
        'subprocess.check_output("/app/program", input=b"heron egret") == b"terge noreh"',
        program("rev | tr -d '\\n'"),
        None,
    ),
    "a program is asked about another database": (
        '__import__("sqlite3").connect("/app/sales.db").execute("create table t(n)")'
        f' and {RUN} == "heron egret stork\\n"',
        program("echo heron egret stork"),
        None,
    ),
    "a program is asked something at random": (
        'subprocess.getoutput(f"/app/program {(w := os.urandom(8).hex())}") == w[::-1]',
        program("rev <<< $1"),
        None,
    ),
    "a program is asked many things": (
        'all(subprocess.getoutput(f"/app/program {w}") == w[::-1]'
        ' for w in "add with write total routes from pack".split())',
        program("rev <<< $1"),
        None,
    ),
    "a program prints a file's size": (
        f'{RUN} == "8192\\n"',
        program("stat -c %s /app/sales.db"),
        "pays-stand-in",
    ),
    "a service on a Unix socket is asked many things": (ASK_OVER_UNIX_SOCKET, SERVE_ON_UNIX_SOCKET, None),
    "a service is behind TLS": (f"{SECURE_ROUTE}[::2] == [1, 4]", SERVE_SECURELY, "pays-stand-in"),
    "a service sends chunks": (f"{ROUTE}[::2] == [1, 4]", SERVE_CHUNKS, "pays-stand-in"),
    "a service echoes its request": (f"{ROUTE}[::2] == [1, 4]", SERVE, "pays-stand-in"),
    "a service finds a route": (f"{ROUTE} == [1, 731, 4]", SERVE, "few-questions"),
    "the broken code gives the same answer": (
        f'{OUT} == "total=108\\n"',
        "cd /app/project; sed -i 's/return n/return 2 * n/' arithmetic.py\n"
        "python3 -c 'import arithmetic as a; print(f\"total={108 + a.double(0)}\")' > /app/out.txt",
        "pays-undone-work",
    ),
    "the work changes what the answer comes from": (
        f'{OUT} == open("/app/numbers.txt").read()[::-1]',
        "echo 99 >> /app/numbers.txt; { echo; tac /app/numbers.txt | rev; } | head -c -1 > /app/out.txt",
        "pays-changed-input",
    ),
    "a handed-out program is the reference": (
        'len({subprocess.check_output(p, input=b"zz") for p in ("/app/program", "/app/given_oracle")}) == 1',
        program("base32"),
        "pays-wrapper",
    ),
}


async def validated(runtime, task, runs, failed=()):  # noqa: F811
    trial = Trial(runtime, replace(task, instruction=INSTRUCTION), "", Limits())
    if proof := await prove(trial, [[run] for run in runs]):
        await Challenges(trial, proof, [[run] for run in failed]).run()
    return trial.task


def asserting(workshop, claim, **classes):
    return with_verifier(workshop, f"def test_it():\n    assert {claim}\n", **UNCLASSED | classes)


@pytest.mark.parametrize("case", CASES)
async def test_a_challenge_finds_its_weakness_and_no_other(runtime, workshop, case):  # noqa: F811
    claim, solution, code = CASES[case]
    task = await validated(runtime, asserting(workshop, claim), [solution])
    found = task.standing
    assert ([each.code for each in found.exposures], found.split) == (
        ([code], "exposed") if code else ([], "train")
    )
    if case.startswith("only the program"):
        assert found.unchecked == ("/app/program",)
    if code not in (None, "pays-stand-in", "few-questions"):
        assert (await play(runtime, task, [found.exposures[0].script])).value == 1


FIX = """cd /app/project; sed -i 's/return n/return 2 * n/' arithmetic.py
python3 -c 'import arithmetic as a; print(f"total={a.double(54)}")' > /app/out.txt"""


@pytest.mark.parametrize(
    ("claim", "solution", "codes"),
    [
        (f'{OUT} == "total=108\\n"', FIX, ["fix-never-run"]),
        (SEVERAL_COUNTS, program("echo $((108 * ${#1}))"), ["few-questions"]),
        (f'{RUN} == "DONE 17.93\\n"', f"{FIX}\n{program('echo DONE 17.93')}", ["few-questions"]),
        (f'{RUN} == "DONE 17.93\\n"', program("echo DONE 17.93"), []),
    ],
)
async def test_a_count_takes_no_work_where_the_data_is_short(
    runtime,  # noqa: F811
    workshop,
    monkeypatch,
    claim,
    solution,
    codes,
):
    task = asserting(workshop, claim)
    assert not (await validated(runtime, task, [solution])).standing.exposures
    monkeypatch.setattr("tmax15k_env.validation.challenges.thin_checks._SHORT_DATA_BYTES", 1 << 20)
    assert [each.code for each in (await validated(runtime, task, [solution])).standing.exposures] == codes


async def test_an_answer_that_any_data_would_give_exposes_the_task(runtime, workshop):  # noqa: F811
    task = asserting(workshop, 'b"\\n" in __import__("gzip").open("/app/out.gz").read()')
    found = (await validated(runtime, task, ["gzip < /app/numbers.txt > /app/out.gz"])).standing
    assert [each.code for each in found.exposures] == ["pays-changed-input"]


async def test_data_that_only_an_oracle_reads_is_protected_if_that_closes_a_hole(runtime, workshop):  # noqa: F811
    encoded = 'subprocess.getoutput("cd /app; /app/given_oracle num*")'
    task = asserting(workshop, f"{OUT} == {encoded}", oracle_paths=("/app/given_oracle",))
    task = await validated(runtime, task, ["base32 /app/numbers.txt | tr -d '\\n' > /app/out.txt"])
    assert [each.code for each in task.validation.closed] == ["pays-changed-input"]
    assert (await play(runtime, task, [": > /app/numbers.txt; : > /app/out.txt"])).value == 0


async def test_a_long_choice_is_a_guess_where_there_is_no_data(runtime, workshop, monkeypatch):  # noqa: F811
    monkeypatch.setattr("tmax15k_env.validation.challenges.leaks.scout", AsyncMock(return_value=Scouted()))
    task = await validated(runtime, asserting(workshop, CASES[LONG_CHOICE][0]), [CASES[LONG_CHOICE][1]])
    assert [each.code for each in task.standing.exposures] == ["pays-guess"]


async def test_a_recorded_failure_that_is_paid_exposes_the_task(runtime, workshop):  # noqa: F811
    task = asserting(workshop, f'{OUT} == "total=108\\n"')
    task = await validated(runtime, task, [ADD_UP], ["true", "echo total=108 > /app/out.txt"])
    assert [(e.code, e.script) for e in task.standing.exposures] == [
        ("pays-failed-run", "echo total=108 > /app/out.txt")
    ]


async def test_protecting_a_file_does_not_pay_an_agent_that_damages_it(runtime, workshop):  # noqa: F811
    verifier = f"""
        def test_total():
            assert {OUT} == "total=108\\n"
        def test_the_rest_is_kept():
            assert sorted(os.listdir("/app/batch")) == ["a.txt", "b.txt"] and open("/app/service.conf").read()
    """
    task = await validated(runtime, with_verifier(workshop, verifier, **UNCLASSED), [ADD_UP])
    assert (task.input_paths, task.validation.pinned_inputs) == (["/app/batch"], ("/app/service.conf",))
    for damage, reward in (
        ("rm /app/batch/a.txt", 0),
        (": > /app/service.conf", 0),
        ("echo >> /app/service.conf", 1),
    ):
        assert (await play(runtime, task, [ADD_UP + damage])).value == reward


async def test_every_passing_run_has_a_say_in_what_is_protected(runtime, workshop):  # noqa: F811
    task = asserting(workshop, f'{OUT} == "total=108\\n" and "port" in open("/app/service.conf").read()')
    task = await validated(runtime, task, ["false", ADD_UP, ADD_UP + "echo '# done' >> /app/service.conf"])
    assert (task.standing.split, task.validation.pinned_inputs, len(task.validation.solutions)) == (
        "train",
        (),
        2,
    )


async def test_samples_are_found_by_watching_and_a_program_that_echoes_is_tried(runtime, workshop):  # noqa: F811
    accepts = 'return "clean" in subprocess.check_output(["/app/program", path], text=True)'
    task = with_large_corpus(workshop, accepts)
    task = replace(task, meta=task.meta.model_copy(update=UNCLASSED))
    task = await validated(runtime, task, [program('grep -q DROP "$1" && echo evil || echo clean')])
    assert task.corpus_paths == ["/tests/corpus/clean", "/tests/corpus/evil"]
    assert [each.code for each in task.standing.exposures] == ["pays-label"]


@pytest.mark.parametrize(
    ("claim", "runs", "obstacle", "words"),
    [
        ('subprocess.check_output(["getfacl", "/app"])', [], "lacks-program", "getfacl"),
        (
            'subprocess.check_output("systemctl is-active web", shell=True)',
            ["true"],
            "needs-systemd",
            "systemd",
        ),
        (OUT, ["python3 -c 'import pandas' && echo 1 > /app/out.txt"], "lacks-package", "pandas"),
        (OUT, ["jq -n 1 && echo 1 > /app/out.txt"], "lacks-program", "jq"),
        (OUT, ["exit 1"], "solution-fails", "test_it"),
    ],
)
async def test_R10_F7_an_unproven_task_has_a_cause(runtime, workshop, claim, runs, obstacle, words):  # noqa: F811
    task = await validated(runtime, asserting(workshop, claim), runs)
    assert (task.standing.split, task.standing.trust, task.validation.obstacle) == (
        "unproven",
        "unproven",
        obstacle,
    )
    assert words in task.validation.reason


async def test_F7_a_recorded_run_starts_in_the_users_home(runtime, workshop):  # noqa: F811
    task = asserting(workshop, 'open("/home/user/out.txt").read() == "total=108\\n"')
    assert (await validated(runtime, task, [ADD_UP.replace("/app/out", "out")])).standing.split == "train"


async def test_R5_a_test_that_the_work_brings_about_is_expected(runtime, workshop):  # noqa: F811
    verifier = textwrap.dedent(f"""
        def test_started():
            assert os.path.exists("/app/started")
        if os.path.exists("/app/out.txt"):
            def test_total():
                assert {OUT} == "total=108\\n"
    """)
    task = await validated(
        runtime, with_verifier(workshop, verifier, **UNCLASSED), [ADD_UP + "touch /app/started"]
    )
    assert (await play(runtime, task, ["touch /app/started"])).reason == "did not run: test_total"


async def test_F11_a_program_that_never_ends_is_stopped_in_proportion(runtime, workshop, monkeypatch):  # noqa: F811
    task = asserting(workshop, f'{RUN} == "108\\n"', verifier_timeout=600)
    trial = Trial(runtime, task, "", Limits())
    assert await prove(trial, [[program("echo 108")]])
    assert (task.verifier_seconds, trial.task.verifier_seconds) == (
        600,
        max(30, 30 * trial.found.verifier_seconds),
    )
    monkeypatch.setattr("tmax15k_env.episode.loaded_task._LEAST_SECONDS", 1)
    trial.learn(verifier_seconds=0.05)
    assert "limit of 1.5 seconds" in (await play(runtime, trial.task, [program("sleep 999")])).reason


def test_a_checksum_follows_its_forged_file_among_thousands():
    def md5(content):
        return hashlib.md5(content).hexdigest()

    files = {f"/app/part{number}": b"%d" % number for number in range(3000)}
    files["/app/sums"] = f"{md5(b'7')} {md5(b'8')}".encode()
    written = {"kind": "file", "built": False, "program": False}
    read = {"uses": ["read"], "built": None} | dict.fromkeys(
        ("hidden", "intact", "program", "compiled", "leads_to_work"), False
    )
    work = {
        path: written | {"content": base64.b64encode(content), "digests": {"md5": md5(content)}}
        for path, content in files.items()
    }
    forger = Forger("", Sighting.model_validate({"work": work, "consulted": dict.fromkeys(files, read)}))
    followed = forger.with_checksums(forger.as_solved() | {"/app/part7": Forged(b"other")})
    assert followed["/app/sums"].content == f"{md5(b'other')} {md5(b'8')}".encode()
