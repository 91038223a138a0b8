format: 1
made_for: sha256:fc933e69c963325182ca859c936a994412f74c328a48bd8c60d93ba94a9d62b7
reason: The fix was only searched for as a word, the score was not checked and the rest could be guessed. The tests
  now run the toolkit, check the score, and run the analysis on fresh sequences with a high and a low p-value.
add_to_instruction: Put steps 2 to 6 in a Bash script at `/home/user/analyze.sh`. It will be run again without arguments
  with other sequences in `/home/user/sequences.fasta`.
add_tests: |
  def _score(sequence):
      v = ["ACGT".index(c) for c in sequence]
      variance = sum(x * x for x in v) / len(v) - (sum(v) / len(v)) ** 2
      return sum((a - b) ** 2 for a, b in zip(v, v[1:])) / (variance + 1e-6)


  def _check_result(name, sequence, p_value, tolerance):
      import math, re
      with open("/home/user/result.txt") as f:
          found = dict(re.findall(r"(Top_ID|Top_Score|P-value):\s*(\S+)", f.read()))
      assert found["Top_ID"] == name
      assert math.isclose(float(found["Top_Score"]), _score(sequence), rel_tol=1e-3)
      assert abs(float(found["P-value"]) - p_value) <= tolerance


  def test_result_content_and_metric():
      _check_result("seq4", "GGCGCGCGCGCGCGCGCGCGCGCG", 0.02, 0.05)


  def test_detrend_awk_fixed():
      """The toolkit must survive uniform sequences and still score others correctly."""
      import math, random, subprocess
      for sequence in (random.choice("ACGT") * 24, "".join(random.sample("ACGT" * 6, 24))):
          run = subprocess.run(["bash", "/app/bio-spectral-v1.0/run_spectral.sh", sequence],
                               capture_output=True, text=True, timeout=30)
          assert "division by zero" not in run.stderr
          assert math.isclose(float(run.stdout), _score(sequence), rel_tol=1e-3, abs_tol=1e-6)


  def test_analysis_on_fresh_sequences():
      """The script must rank other sequences and estimate both a high and a low p-value."""
      import random, subprocess
      from pathlib import Path
      fasta, out = Path("/home/user/sequences.fasta"), Path("/home/user/result.txt")
      saved = {p: p.read_bytes() for p in (fasta, out)}
      letters = "AAAAACCCCCCCGGGGGGTTTTTT"
      shuffles = sorted(("".join(random.sample(letters, 24)) for _ in range(2000)), key=_score)
      try:
          for top in random.sample([shuffles[random.randint(200, 400)], shuffles[-1]], 2):
              p_value = sum(_score(s) >= _score(top) - 1e-9 for s in shuffles) / len(shuffles)
              sequences = random.sample([top, "C" * 24, letters, "A" * 12 + "G" * 12], 4)
              fasta.write_text("".join(">seq%d\n%s\n" % pair for pair in enumerate(sequences, 1)))
              out.unlink()
              subprocess.run(["bash", "/home/user/analyze.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                             capture_output=True, timeout=180)
              _check_result("seq%d" % (sequences.index(top) + 1), top, p_value, 0.25)
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /app/bio-spectral-v1.0/detrend.awk
  - /home/user/sequences.fasta
