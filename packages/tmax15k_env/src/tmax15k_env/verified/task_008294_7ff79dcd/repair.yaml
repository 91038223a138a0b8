format: 1
made_for: sha256:cce9bd6348ea1318a4c2582fa3d034e3eed6ce935c8824814447ebdc52e4744c
reason: The verifier searched the sources for words, which refused a safe parser and paid empty files. It now runs
  the delivered binary and a fresh build of the sources on a large random log with very long URIs.
add_to_instruction: The tests will also rebuild the project with `go build`, put other requests in `requests.log`,
  and run both that build and your binary in `/home/user/analyzer` without arguments. The program must still use
  the C function `parse_uri` and print the flagged URIs to standard output, one per line. A URI longer than 255
  characters may be cut short, but no URI may crash the program.
add_tests: |
  def _check_analyzer(program):
      import random
      import subprocess
      from pathlib import Path
      folder = Path("/home/user/analyzer")
      log = folder / "requests.log"
      saved = {p: p.read_bytes() for p in (log, folder / "alerts_sorted.txt")}
      uris = ["/%s?id=%d%s" % ("a" * random.randint(1, 140), i, random.choice(["", "+UNION+SELECT+1", "'UNION--", "+SELECT+2"]))
              for i in range(5000)]
      flagged = {u for u in uris if "UNION" in u or "SELECT" in u}
      # The very long URIs are harmless, so a parser may cut them short or skip them.
      uris += ["/" + "b" * n for n in (3000, 20000, 50000)]
      random.shuffle(uris)
      try:
          log.write_text("".join("GET %s HTTP/1.1\n" % u for u in uris))
          run = subprocess.run([program], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True,
                               errors="replace", timeout=60, env=dict(os.environ, GOMAXPROCS="8"))
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
      assert run.returncode == 0, "The analyzer crashed: " + run.stderr[:300]
      same = {line.strip() for line in run.stdout.splitlines() if line.startswith("/")} == flagged
      assert same, "The analyzer did not print exactly the flagged URIs."


  def test_binary_on_other_requests():
      _check_analyzer("/home/user/analyzer/loganalyzer")


  def test_parser_c_fixed(tmp_path):
      import shutil
      import subprocess
      with open("/home/user/analyzer/go.mod") as f:
          assert re.search(r'^module\s+"?security/loganalyzer\b', f.read(), re.M), "The module path is wrong."
      program = tmp_path / "rebuilt"
      env = dict(os.environ)
      env.setdefault("HOME", "/root")
      build = subprocess.run([shutil.which("go") or "/usr/bin/go", "build", "-buildvcs=false", "-o", str(program), "."],
                             cwd="/home/user/analyzer", env=env, capture_output=True, text=True, timeout=300)
      assert build.returncode == 0, build.stderr
      uses_parser = b"_Cfunc_parse_uri" in program.read_bytes()
      assert uses_parser, "The Go program no longer calls the C parser."
      _check_analyzer(str(program))


  def test_main_go_fixed():
      with open("/home/user/analyzer/main.go") as f:
          code = re.sub(r"/\*.*?\*/|//[^\n]*", "", f.read(), flags=re.S)
      synchronised = ".Lock()" in code or "<-" in code or "sync.Map" in code or "atomic." in code
      # Giving each goroutine a slot of its own is also free of races.
      own_slots = re.search(r"\w\[\w+\]\s*=[^=]", code)
      assert synchronised or own_slots, "The goroutines still share the slice without synchronisation."
paths:
  editable_paths:
  - /home/user/analyzer/main.go
  - /home/user/analyzer/parser.c
  - /home/user/analyzer/requests.log
