format: 1
made_for: sha256:2b9ec13c5d137f8225b34887f3c26d23684a1ae7b5cc2de32dbd08be710d50d7
reason: The integration script was only searched for two words and never run. It now runs on fresh samples of several
  lengths, must print exactly the ordered sum of the partial sums, and must leave no temporary files in its working
  or temporary directory.
add_to_instruction: The script will also be run on other sample files of various lengths.
add_tests: |
  import math
  import os
  import random
  import subprocess


  def test_script_on_fresh_samples(tmp_path):
      work, samples = tmp_path / "work", tmp_path / "samples.txt"
      work.mkdir()
      for count in (random.randint(100, 999), 5000, random.randint(3001, 4999), random.randint(8001, 9999)):
          values = [round(random.uniform(-2, 2), 6) for _ in range(count)]
          samples.write_text("".join(f"{x:.6f}\n" for x in values))
          total = 0.0
          for start in range(0, count, 1000):
              partial = 0.0
              for x in values[start:start + 1000]:
                  partial += math.exp(-x * x / 2)
              total += float(f"{partial:.15f}")
          run = subprocess.run(["bash", "/home/user/deterministic_integrate.sh", str(samples)], cwd=work, env=dict(os.environ, TMPDIR=str(work)),
                               stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
          assert run.stdout.strip() == f"{total:.15f}", "The sum is wrong for other samples."
          assert not os.listdir(work), "Temporary files were left behind."
