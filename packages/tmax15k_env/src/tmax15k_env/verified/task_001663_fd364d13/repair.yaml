format: 1
made_for: sha256:b5a7a9ad6514c7a241ec6fd610979ee9552f62519ed5751b6a59622dee3a8367
reason: The expected integral did not follow from the described steps. It is corrected, and the script is also run
  on random sequences and compared with a reference.
add_to_instruction: Your script will be run again as `python3 /home/user/analysis.py` with other sequences in the
  FASTA file, and must write both outputs for them.
add_tests: |
  def test_results_file_exists_and_correct():
      assert os.path.isfile("/home/user/results.txt"), "results.txt is missing."
      with open("/home/user/results.txt") as f:
          assert abs(float(f.read()) - 0.1359) <= 0.001, "The integral is wrong."


  def test_script_on_other_sequences():
      import random, subprocess
      from pathlib import Path
      from statistics import NormalDist, mean, stdev
      scale = dict(zip("ARNDCQEGHILKMFPSTWYV", [1.8, -4.5, -3.5, -3.5, 2.5, -3.5, -3.5, -0.4, -3.2, 4.5, 3.8, -3.9, 1.9, 2.8, -1.6, -0.8, -0.7, -0.9, -1.3, 4.2]))
      while True:
          sequences = ["".join(random.choices(list(scale), k=random.randint(40, 80))) for _ in range(6)]
          sequences += [random.choice("IVL") * 20 + random.choice("RKD") * 20 for _ in range(3)] + [random.choice("AGY") * 50]
          peaks = []
          for s in sequences:
              smooth = [sum(scale[c] for c in s[i:i + 9]) / 9 for i in range(len(s) - 8)]
              peaks.append(max(abs(b - a) / 2 for a, b in zip(smooth, smooth[2:])))
          bandwidth = stdev(peaks) * len(peaks) ** -0.2
          expected = mean(NormalDist(m, bandwidth).cdf(5) - NormalDist(m, bandwidth).cdf(1) for m in peaks)
          if abs(expected - 0.1359) > 0.005:
              break
      sequences += ["MKTII", "I" * 15 + "X" + "R" * 15 + "I" * 15]
      random.shuffle(sequences)
      fasta, out, plot = paths = [Path("/home/user", n) for n in ("data/sequences.fasta", "results.txt", "plot.png")]
      saved = {p: p.read_bytes() for p in paths if p.is_file()}
      try:
          for p in saved:
              p.unlink()
          fasta.write_text("".join(f">seq{i}\n{s}\n" for i, s in enumerate(sequences, 1)))
          subprocess.run(["python3", "/home/user/analysis.py"], cwd="/home/user", capture_output=True, timeout=240)
          assert out.is_file() and abs(float(out.read_text()) - expected) <= 3e-4, "The integral is wrong for other sequences."
          assert plot.is_file() and plot.read_bytes().startswith(b"\x89PNG"), "The script did not draw the plot."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/data/sequences.fasta
