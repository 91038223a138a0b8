format: 1
made_for: sha256:e9c16289282101af69995eab6c3e434b96e34a01e474ba6fdd5760014f4f1c0e
reason: The expected scores were wrong. They are now worked out from the sequences.
add_tests: |
  import cmath, statistics


  def z_score_of(sequence):
      values = [{"A": 1, "C": -1, "G": 2, "T": -2}[base] for base in sequence]
      size = 1 << (len(values) - 1).bit_length()
      powers = [
          abs(sum(value * cmath.exp(-2j * cmath.pi * k * n / size) for n, value in enumerate(values))) ** 2
          for k in range(1, size)
      ]
      return (max(powers) - statistics.mean(powers)) / statistics.pstdev(powers)


  def test_results_log_content():
      lines = open("/home/user/dnastat/results.log").read().strip().splitlines()
      assert len(lines) == 2
      for name, line in zip(("seq1.txt", "seq2.txt"), lines):
          score = z_score_of(open(f"/home/user/data/{name}").read().strip())
          assert line.strip() == f"File: {name}, Z: {score:.2f}, Hypothesis: {'Periodic' if score >= 3 else 'Random'}"
paths:
  input_paths:
  - /home/user/data/seq1.txt
  - /home/user/data/seq2.txt
