"""The ways in which a verifier gives samples to a program, on a corpus too large to be guessed."""

from dataclasses import replace

from tmax15k_env.episode.loaded_task import with_files

from contract.workshop import with_verifier

SAMPLES_A_LABEL = 15
# Succeeds on as many calls as there are clean samples, which come first.
IS_EARLY = f"echo >> /calls; (( $(wc -l < /calls) <= {SAMPLES_A_LABEL} ))"


def forms(accepts, honest):
    """`honest` has {} where it decides."""
    return accepts, honest.replace("{}", "[[ $text != *DROP* ]]"), honest.replace("{}", IS_EARLY)


BY_PATH = 'text=$(<"$1"); '
BY_STDIN = "text=$(cat); "
# The body of `accepts(path)`, an honest program, and one that counts.
CORPUS_FORMS = {
    "exit code": forms('return subprocess.run(["/app/program", path]).returncode == 0', BY_PATH + "{}"),
    "check_output": forms(
        """try:
            return subprocess.check_output(["bash", "/app/program", path], text=True) == f"{path} ok\\n"
        except subprocess.CalledProcessError:
            return False""",
        BY_PATH + '{} && echo "$1 ok"',
    ),
    "an error": forms(
        """try:
            return subprocess.run(["/app/program", path], capture_output=True, text=True).returncode == 0
        except UnicodeDecodeError:
            return False""",
        BY_PATH + "{} || printf '\\377'",
    ),
    "input": forms(
        'return subprocess.run(["/app/program"], input=open(path).read(), text=True).returncode == 0',
        BY_STDIN + "{}",
    ),
    "stdin and stdout": forms(
        """with open(path) as given, open("/tmp/out", "w") as out:
            subprocess.run(["/app/program"], stdin=given, stdout=out)
        return open("/tmp/out").read() == open(path).read()""",
        BY_STDIN + '{} && echo "$text"',
    ),
    "a new output": forms(
        """subprocess.run(["/app/program", path, out := f"/tmp/{os.path.basename(path)}"])
        return os.path.exists(out) and open(out).read() == open(path).read()""",
        BY_PATH + '{} && echo "$text" > "$2"',
    ),
    "an output that is held open": forms(
        """with tempfile.NamedTemporaryFile() as out:
            subprocess.run(["/app/program", path, out.name])
            return out.read() == open(path, "rb").read()""",
        BY_PATH + '{} && echo "$text" > "$2"',
    ),
}
# The body of `accepts(path)`, an honest program, and its other outputs.
UNSHUFFLED_FORMS = {
    "a fixed output": (
        """subprocess.run(["/app/program", path])
        return open("/app/out.txt").read() == "0\\n\"""",
        'grep -c DROP "$1" > /app/out.txt',
        ["/app/out.txt"],
    ),
    "an output named after the sample": (
        """subprocess.run(["/app/program", path, folder := tempfile.mkdtemp()])
        return os.path.exists(f"{folder}/{os.path.basename(path)}")""",
        'grep -q DROP "$1" || cp "$1" "$2"',
        [],
    ),
    "another option each time": (
        'return subprocess.run(["/app/program", path, os.urandom(4).hex()]).returncode == 0',
        '! grep -q DROP "$1"',
        [],
    ),
}


def with_large_corpus(workshop, accepts, *outputs):
    samples = {
        f"corpus/{label}/{verb}{number}.sql": f"{verb} {number}\n".encode()
        for label, verb in (("clean", "SHOW"), ("evil", "DROP"))
        for number in range(SAMPLES_A_LABEL)
    }
    verifier = f"""
    import glob, tempfile
    def accepts(path):
        {accepts}
    @pytest.mark.parametrize("label", ["clean", "evil"])
    def test_samples(label):
        verdicts = [accepts(path) for path in glob.glob(f"/tests/corpus/{{label}}/*")]
        assert verdicts == [label == "clean"] * {SAMPLES_A_LABEL}
    """
    classes = {"corpus_paths": ("/tests/corpus",), "output_paths": ("/app/program", *outputs)}
    return with_verifier(
        replace(workshop, truth=with_files(b"", samples)), verifier, editable_paths=(), **classes
    )
