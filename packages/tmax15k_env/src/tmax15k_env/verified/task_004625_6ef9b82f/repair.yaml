format: 1
made_for: sha256:90b333e71950f850b37ea657d012767755758998764af7d4e62ff1429009d6e2
reason: The sum could be had by eye and no program was run again, so the compensated summation could be skipped.
  The program is now run on fresh data on which a plain sum fails, and the precision of the log is stated.
add_to_instruction: Leave a `.py` or `.sh` script that does all four steps directly in `/home/user/kinetics` (it
  may build or call other programs of yours). The checks will run it from there with `python3` or `bash` and no
  arguments, after `sequence.fasta` and `sim_data.txt` have been replaced by other data of the same format. Compute
  in double precision, and write the logged differences at full precision or with at least ten decimal places.
add_tests: |
  def _fresh_kinetics(large):
      """Return random inputs and their results. With a large first value, a plain sum loses all the others."""
      import math, random
      while True:
          residues = "".join(random.choices("ACDEFGHIKLMNPQRSTVWY", k=random.randint(100, 900)))
          if large:
              lines = ["%.1f" % random.uniform(4e10, 6e10)] + ["%.9f" % random.uniform(1e-6, 3e-6) for _ in range(20000)]
          else:
              lines = ["%.1f" % random.uniform(1e4, 9e4)] + ["%.6f" % random.uniform(0.001, 0.9) for _ in range(5000)]
          length, total, x, steps = len(residues), math.fsum(map(float, lines)), 1.0, []
          while not steps or steps[-1] >= 1e-7:
              new = x - (x ** 3 + length * x - total) / (3 * x * x + length)
              steps.append(abs(new - x))
              x = new
          # Steps close to the stopping limit are avoided.
          if not any(2e-8 < s < 5e-7 for s in steps):
              fasta = ">sp|P54321|OTHER_PROTEIN\n" + "".join(residues[i:i + 60] + "\n" for i in range(0, length, 60))
              return fasta, "\n".join(lines) + "\n", length, total, x, steps
  def test_program_on_other_data():
      import json, math, subprocess
      from pathlib import Path
      folder = Path("/home/user/kinetics")
      fasta, data, solution, log = paths = [folder / n for n in ("sequence.fasta", "sim_data.txt", "solution.json", "convergence.txt")]
      commands = [[tool, str(p)] for tool, pattern in (("python3", "*.py"), ("bash", "*.sh")) for p in sorted(folder.glob(pattern))]
      def correct(command, large):
          sequence, numbers, length, total, root, steps = _fresh_kinetics(large)
          fasta.write_text(sequence)
          data.write_text(numbers)
          solution.unlink(missing_ok=True)
          log.unlink(missing_ok=True)
          try:
              subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=90)
              got, logged = json.loads(solution.read_text()), [float(s) for s in log.read_text().split()]
              return (got["L"] == length and abs(got["kahan_sum"] - total) < 2e-4 and abs(got["root"] - root) < 2e-6
                      and len(logged) == len(steps)
                      and all(math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-8) for a, b in zip(logged, steps)))
          except (subprocess.TimeoutExpired, OSError, ValueError, KeyError, TypeError):
              return False
      saved = {p: p.read_bytes() for p in paths if p.exists()}
      try:
          assert any(correct(c, False) and correct(c, True) for c in commands), \
              "No script in /home/user/kinetics gives the right results on other data."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
