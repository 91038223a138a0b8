format: 1
made_for: sha256:83e5536978eb93c05b4d6d751731307e32d5afcb2bc1c79ccccbe860a589f1e2
reason: The verifier never ran the C program. The compiled program and a rebuild of its source are now run on fresh
  data with random seeds and compared with a reference.
add_to_instruction: The tests will also rebuild `/home/user/bootstrap_mse.c` and run the program on other files
  of the same format with other seeds.
add_tests: |
  _DRAW_COUNTS = r"""
  #include <stdio.h>
  #include <stdlib.h>
  int main(int argc, char **argv) {
      static int counts[10000];
      unsigned long long state = strtoull(argv[1], 0, 10);
      for (int i = 0; i < 10000000; i++) {
          state = (state * 1103515245ULL + 12345ULL) % 2147483648ULL;
          counts[state % 10000]++;
      }
      for (int i = 0; i < 10000; i++) printf("%d\n", counts[i]);
  }
  """


  def test_program_on_fresh_data(tmp_path):
      import random, re, subprocess
      counter, rebuilt, data = (str(tmp_path / n) for n in ("counter", "rebuilt", "run.csv"))
      subprocess.run(["gcc", "-O2", "-x", "c", "-", "-o", counter], input=_DRAW_COUNTS, text=True, check=True, timeout=60)
      subprocess.run(["gcc", "-O3", "/home/user/bootstrap_mse.c", "-o", rebuilt, "-lm"], check=True, timeout=60)
      for program in ("/home/user/bootstrap_mse", rebuilt):
          seed, spread = str(random.randint(1, 100000)), random.uniform(5, 8)
          truths = [round(random.uniform(0, 100), 4) for _ in range(10000)]
          pairs = [(t, round(t + random.gauss(0, spread), 4)) for t in truths]
          with open(data, "w") as f:
              f.writelines(f"{t:.4f},{p:.4f}\n" for t, p in pairs)
          counts = subprocess.check_output([counter, seed]).split()
          expected = sum(int(n) * (t - p) ** 2 for n, (t, p) in zip(counts, pairs)) / 1e7
          run = subprocess.run([program, data, seed], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
          assert re.fullmatch(r"\d+\.\d{6}", run.stdout.strip()), "The output is not one number with six decimals."
          assert abs(float(run.stdout) - expected) < 1e-5
