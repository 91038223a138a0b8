format: 1
made_for: sha256:74cae7437ff928e9b929586656f5e383cadc3656c9a43e680978b2175d5dc126
reason: The prescribed start is a point where SLSQP stalls, the optimum is tied, and the programs were never run.
  The instruction now asks for restarts, any optimum is accepted, the filtered file is compared whole, and both
  programs are run on random sequences whose letter counts do not reveal the optimum.
add_to_instruction: SLSQP can stall at the equal initial guess, so also restart it from four guesses that each favour
  a different letter, and keep the result with the highest power; if several results tie, any of them is accepted.
  The tests will also run `filter_seqs` on another FASTA file and then run `analyze.py` without arguments on the
  new `/home/user/filtered.txt`.
add_tests: |
  def _assert_weights(best_letters):
      with open("/home/user/spectral_results.json") as f:
          data = json.load(f)
      assert list(data) == ["TARGET_SEQ"]
      weights = data["TARGET_SEQ"]
      assert set(weights) == {"w_A", "w_C", "w_G", "w_T"}
      assert any(all(abs(weights["w_" + c] - (c == best)) <= 0.01 for c in "ACGT") for best in best_letters), \
          "The weights do not maximize the spectral power."


  def test_spectral_results_json():
      # Two letters give the same power for the handed-out sequence, so either is accepted.
      _assert_weights("AT")


  def test_filtered_output():
      with open("/home/user/filtered.txt") as f:
          assert f.read().split() == ["TARGET_SEQ," + "ATT" * 10, "OTHER_SEQ," + "T" * 32]


  def _random_target(rare):
      """Return a random sequence and the letter that clearly gives the highest period-3 power."""
      import cmath, random
      while True:
          seq = "".join(random.choices("ACGT", k=3 * random.randint(15, 40)))
          power = {c: abs(sum(cmath.exp(-2j * cmath.pi * i / 3) for i, x in enumerate(seq) if x == c)) for c in "ACGT"}
          best, second = sorted(power, key=power.get, reverse=True)[:2]
          if power[best] < 1.25 * power[second] + 1:
              continue
          # In a rare case the best letter is not the commonest one, in the whole or in either half.
          parts = (seq, seq[:len(seq) // 2], seq[len(seq) // 2:])
          if not rare or all(p.count(best) < max(map(p.count, "ACGT")) for p in parts):
              return seq, best


  def test_programs_on_fresh_sequences(tmp_path):
      """The filter and the analysis must handle random sequences."""
      import random, subprocess
      from pathlib import Path
      filtered, out = Path("/home/user/filtered.txt"), Path("/home/user/spectral_results.json")
      saved = {p: p.read_bytes() for p in (filtered, out)}
      python = next((str(p) for name in ("venv", ".venv", "env")
                     for p in Path("/home/user", name).glob("bin/python3")), "python3")
      try:
          for trial in range(4):
              target, best = _random_target(rare=trial == 0)
              other = _random_target(rare=False)[0]
              fasta = tmp_path / "fresh.fasta"
              fasta.write_text(">SHORT_SEQ\nACGTACGT\n>OTHER_SEQ\n%s\n>TARGET_SEQ\n%s\n" % (other, target))
              filtered.unlink()
              out.unlink()
              subprocess.run(["/home/user/filter_seqs", str(fasta), str(filtered)], check=True, timeout=30)
              assert filtered.read_text().split() == ["OTHER_SEQ," + other, "TARGET_SEQ," + target]
              subprocess.run([python, "/home/user/analyze.py"], cwd="/home/user", check=True, timeout=120)
              _assert_weights(best)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
