format: 1
made_for: sha256:634ce3fdfac8634ca87edd095ced5a408dcbe3f673883b11ef841ca2f091b66f
reason: The expected singular values were wrong, and the program was never run. The values are now computed in the
  test, both for the handed-out sequences and for random ones on which the program is run.
add_to_instruction: If `nalgebra` cannot be fetched, implement the decomposition yourself. The tests will also put
  other sequences in the FASTA file and run `cargo run --offline` without arguments in `/home/user/bio_svd`.
add_tests: |
  def _check_singular_values(sequences):
      import re
      from collections import Counter
      counts = [Counter(s[i:i + 3] for i in range(len(s) - 2)) for s in sequences]
      rows = [[float(c[k]) for k in sorted(set().union(*counts))] for c in counts]

      def dot(a, b):
          return sum(x * y for x, y in zip(a, b))

      # Jacobi rotations make the rows orthogonal, and their lengths are then the singular values.
      for _ in range(20):
          for i in range(len(rows)):
              for j in range(i):
                  a, b = rows[i], rows[j]
                  angle = 0.5 * math.atan2(2 * dot(a, b), dot(b, b) - dot(a, a))
                  s, c = math.sin(angle), math.cos(angle)
                  rows[i], rows[j] = [c * x - s * y for x, y in zip(a, b)], [c * y + s * x for x, y in zip(a, b)]
      expected = sorted((math.sqrt(dot(r, r)) for r in rows), reverse=True)[:3]
      with open("/home/user/svd_results.txt") as f:
          lines = f.read().split()
      assert len(lines) == 3 and all(re.fullmatch(r"\d+\.\d{4}", line) for line in lines)
      assert all(abs(float(line) - value) <= 1.1e-4 for line, value in zip(lines, expected)), "The singular values are wrong."


  def test_svd_results_content():
      _check_singular_values(["AAACGTCGTCGTAGCTAGCT", "CGTACGTCGTCGTAGCTAGC", "TTTCGTCGTCGTAGCTAGCT",
                              "GGGCGTCGTCGTAGCTAGCT", "ATACGTCGTCGTAGCTAGCT"])


  def test_program_on_other_sequences():
      import random
      import subprocess
      from pathlib import Path
      fasta, out = Path("/home/user/data/seqs.fasta"), Path("/home/user/svd_results.txt")
      saved = {p: p.read_bytes() for p in (fasta, out)}
      sequences = ["".join(random.choices("ACGT", k=20)) for _ in range(random.randint(5, 7))]
      try:
          fasta.write_text("".join(f">seq{i}\n{s}\n" for i, s in enumerate(sequences, 1)))
          out.unlink()
          run = subprocess.run(["cargo", "run", "--offline", "-q"], cwd="/home/user/bio_svd", stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=300)
          assert run.returncode == 0, run.stderr
          _check_singular_values(sequences)
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data/seqs.fasta
