format: 1
made_for: sha256:02c1e1e846f9e58411c5edf463d95d84f931be8b1eac0cee19aeb23922aa2ea3
reason: The C program was never built or run, so two guessed numbers were paid. The source is now built and run
  on fresh sequences, including tied chunks and motifs that cross the middle of the chosen chunk.
add_to_instruction: '`analyze.c` will also be rebuilt with `gcc` and run without arguments after `/home/user/input.fasta`
  has been replaced by other sequences of the same length.'
add_tests: |
  import random
  import subprocess
  from pathlib import Path


  def _fresh_sequence(tie, crossing):
      while True:
          chunks = ["".join(random.choices(["A", "T", "G", "C", "CGT"], k=20))[:20] for _ in range(5)]
          gc = [c.count("G") + c.count("C") for c in chunks]
          best = gc.index(max(gc))
          hits = chunks[best][:10].count("CGT") + chunks[best][10:].count("CGT")
          if (gc.count(max(gc)) > 1) == tie and (hits < chunks[best].count("CGT")) == crossing:
              return "".join(chunks), [str(best), str(hits)]


  def test_program_on_fresh_sequences(tmp_path):
      exe = str(tmp_path / "analyze")
      build = subprocess.run(["gcc", "/home/user/analyze.c", "-o", exe, "-lm"], capture_output=True)
      assert build.returncode == 0, "analyze.c does not compile."
      fasta, results = Path("/home/user/input.fasta"), Path("/home/user/results.txt")
      saved = {p: p.read_bytes() for p in (fasta, results)}
      try:
          for i in range(12):
              sequence, want = _fresh_sequence(i % 3 == 0, i % 2 == 0)
              fasta.write_text(">seq_02_synthetic\n" + "".join(sequence[k:k + 30] + "\n" for k in range(0, 100, 30)))
              results.unlink(missing_ok=True)
              subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
              assert results.is_file() and results.read_text().split() == want, "The program is wrong on another sequence."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/input.fasta
