format: 1
made_for: sha256:e9c16289282101af69995eab6c3e434b96e34a01e474ba6fdd5760014f4f1c0e
reason: The expected scores were wrong, and neither the program nor the script was ever run. The scores are now
  worked out from the sequences, the script must write the log again, and the Go program is built and run on fresh
  sequences.
add_to_instruction: The tests will also run `run_analysis.sh` again, and will build `analyzer.go` without network
  access and run it on other sequence files.
add_tests: |
  import cmath, os, random, re, statistics, subprocess
  from pathlib import Path


  def z_score_of(sequence):
      values = [{"A": 1, "C": -1, "G": 2, "T": -2}[base] for base in sequence]
      size = 1 << (len(values) - 1).bit_length()
      powers = [
          abs(sum(value * cmath.exp(-2j * cmath.pi * k * n / size) for n, value in enumerate(values))) ** 2
          for k in range(1, size)
      ]
      return (max(powers) - statistics.mean(powers)) / statistics.pstdev(powers)


  def _check_log():
      lines = open("/home/user/dnastat/results.log").read().strip().splitlines()
      assert len(lines) == 2
      for name, line in zip(("seq1.txt", "seq2.txt"), lines):
          score = z_score_of(open(f"/home/user/data/{name}").read().strip())
          assert line.strip() == f"File: {name}, Z: {score:.2f}, Hypothesis: {'Periodic' if score >= 3 else 'Random'}"


  def _go_env():
      return {"HOME": os.path.expanduser("~"), **os.environ}


  def test_results_log_content():
      _check_log()


  def test_script_writes_the_log():
      log = Path("/home/user/dnastat/results.log")
      saved = log.read_bytes()
      try:
          log.unlink()
          subprocess.run(["bash", "/home/user/dnastat/run_analysis.sh"], cwd=log.parent, env=_go_env(), capture_output=True, timeout=180)
          _check_log()
      finally:
          log.write_bytes(saved)


  def test_analyzer_on_fresh_sequences(tmp_path):
      program = tmp_path / "analyzer"
      for target in ("analyzer.go", "."):
          build = subprocess.run(["go", "build", "-o", str(program), target], cwd="/home/user/dnastat", env=_go_env(),
                                 capture_output=True, text=True, timeout=180)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      for periodic in random.sample([True, False] * 4, 8):
          while True:
              # Lengths that are already a power of two are left out, since their padding is open to two readings.
              length = random.choice([n for n in range(10, 61) if n & (n - 1)])
              sequence = "".join(random.choices("ACGT", k=length))
              if len(set(sequence)) < 3:
                  continue
              score = z_score_of(sequence)
              if (score >= 3) == periodic and abs(score - 3) > 0.02:
                  break
          path = tmp_path / (os.urandom(4).hex() + ".txt")
          path.write_text(sequence)
          out = subprocess.run([str(program), str(path)], capture_output=True, text=True, timeout=30).stdout
          match = re.fullmatch(r"File: (\S+), Z: (\d+\.\d\d), Hypothesis: (\w+)", out.strip())
          assert match, out
          assert match[1] == path.name and abs(float(match[2]) - score) < 0.006
          assert match[3] == ("Periodic" if periodic else "Random")
paths:
  input_paths:
  - /home/user/data/seq1.txt
  - /home/user/data/seq2.txt
