"""One image with a path of every class. Each case brings its own verifier."""

import json
import textwrap
from dataclasses import replace

from tmax15k_env.analysis.python.verifier import required_imports
from tmax15k_env.analysis.python.verifier import test_names as names_of_tests
from tmax15k_env.episode.loaded_task import LoadedTask, with_files
from tmax15k_env.tasks.model import VALIDATOR, Validation
from tmax15k_env.tasks.store import TaskSet

SETUP = """\
apt-get update && apt-get install -y python3 python3-pip
pip3 install pytest

useradd -m -s /bin/bash user
mkdir -p /app/corpus/evil /app/corpus/clean /app/answers /app/project /app/batch /tmp/given
cd /app
printf '%s\\n' 4 8 15 16 23 42 > numbers.txt
cp numbers.txt /tmp/given/numbers.txt
echo 1 > batch/a.txt; echo 2 > batch/b.txt
cat > /tmp/generate.py <<'EOF'
answer = f"total={sum(map(int, open('/app/numbers.txt')))}\\n"
for path in ("/app/answers/truth.txt", "/app/truth.txt"):
    open(path, "w").write(answer)
EOF
python3 /tmp/generate.py
cp /usr/bin/base32 hidden_oracle
cp /usr/bin/base32 given_oracle
printf '#!/usr/bin/env python3\\nimport base64, sys\\n' > oracle.py
echo 'print(base64.b32encode(sys.stdin.buffer.read()).decode())' >> oracle.py
chmod +x oracle.py
echo 'DROP TABLE users' > corpus/evil/evil_1.sql
echo 'x; DROP TABLE logs' > corpus/evil/injection.sql
echo 'SELECT 1' > corpus/clean/clean_1.sql
echo 'columns: total' > expected_format.txt
mkdir -p /srv/{work/.git,bare}/objects/ab
touch /srv/{work/.git,bare}/{HEAD,objects/ab/cd}
echo 'port = 80' > service.conf
echo 'def double(n): return n' > project/arithmetic.py
python3 -c "
import sqlite3
with sqlite3.connect('sales.db') as db:
    db.execute('create table sales as select 7 as n union select 9')"
"""

CLASSES = {
    "truth_paths": ["/app/truth.txt", "/app/answers", "/app/hidden_oracle", "/app/oracle.py", "/app/corpus"],
    "oracle_paths": ["/app/hidden_oracle", "/app/oracle.py", "/app/given_oracle"],
    "withdrawn_paths": ["/app/given_oracle"],
    "corpus_paths": ["/app/corpus"],
    "input_paths": ["/app/numbers.txt", "/app/batch", "/app/sales.db", "/tmp/given/numbers.txt"],
    "editable_paths": ["/app/service.conf"],
    "output_paths": ["/app/out.txt", "/app/program"],
    "leftover_paths": ["/tmp/generate.py"],
    "exposures": [],
}


def write_harbor_task(folder, setup, verifier, instruction="Do the work.", solution=None):
    files = {
        "instruction.md": instruction,
        "task.toml": '[metadata]\ndomain = "data_processing"\n',
        "environment/Dockerfile": (
            "FROM ubuntu:22.04\nENV DEBIAN_FRONTEND=noninteractive\n"
            "COPY post_install.sh /tmp/post_install.sh\n"
            "RUN bash /tmp/post_install.sh && rm /tmp/post_install.sh\n"
        ),
        "environment/post_install.sh": setup,
        "tests/test.sh": "#!/bin/bash\ncd /tests\npython3 -m pytest test_final_state.py\nexit 0\n",
        "tests/test_final_state.py": textwrap.dedent(verifier),
        "solution/solve.sh": solution,
    }
    for name, text in files.items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)


def edit_meta(folder, **fields):
    path = folder / "meta.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def build(folder, tmax15k, base_image, setup=SETUP):
    write_harbor_task(folder / "source/workshop", setup, "def test_nothing():\n    assert 0\n")
    tasks = folder / "tasks"
    curated = tmax15k("curate", folder / "source", "--out", tasks)
    assert curated.returncode == 0, curated.stderr
    edit_meta(tasks / "workshop", **CLASSES)
    built = tmax15k("build", "--tasks", tasks, "--base", f"ubuntu:22.04={base_image}")
    assert built.returncode == 0, built.stdout + built.stderr
    proven = Validation(fingerprint="", validator=VALIDATOR, proof="proven")
    return replace(LoadedTask.load(TaskSet.open(tasks).get("workshop")), validation=proven)


def with_verifier(task, verifier, build=(), beside=(), **meta):
    """Only a verifier that names an oracle has one, as in a real task. `beside` are more files in /tests."""
    if beside:
        task = replace(task, truth=with_files(task.truth, dict(beside)))
    if "oracle" not in verifier:
        meta = {"oracle_paths": (), "withdrawn_paths": ()} | meta
    source = "import os, subprocess, sys, time, pytest\n" + textwrap.dedent(verifier)
    return replace(
        task,
        verifier=source,
        test_names=names_of_tests(source),
        imports=required_imports(source),
        meta=task.meta.model_copy(update={"verifier_timeout": 60} | meta),
        build=task.build.model_copy(update=dict(build)),
    )
