format: 1
made_for: sha256:d54f7a1cd5570dc902cee9038d6deefc18db0431ee929a40344ede918c007949
reason: The recovered payload does not make awk warn, so faithful examples were refused and only a replay of the
  log was paid. The example is now run on random payloads, some of which do cause the warning, and compared with
  the original formula.
add_to_instruction: The recovered batch itself may not trigger the warning on this machine, which is acceptable.
  The tests will put other numbers in `payload.txt` and run `mre.sh`, which must read that file each time and show
  the output and warnings of the original `awk` command.
add_tests: |
  def test_mre_script():
      """The example must apply the original formula to whatever payload.txt holds."""
      import math, os, random, re, subprocess
      from pathlib import Path
      mre, payload = "/home/user/solution/mre.sh", Path("/home/user/solution/payload.txt")
      assert os.access(mre, os.X_OK), "mre.sh is missing or not executable."

      def naive_variance(numbers):
          total = squares = 0.0
          for x in map(float, numbers):
              total += x
              squares += x * x
          mean = total / len(numbers)
          return squares / len(numbers) - mean * mean

      def run(numbers):
          payload.write_text("".join("%d\n" % x for x in numbers))
          r = subprocess.run(["bash", mre], cwd=payload.parent, stdin=subprocess.DEVNULL,
                             capture_output=True, text=True, timeout=30)
          return r.stdout + r.stderr

      saved = payload.read_bytes()
      try:
          for _ in range(2):
              numbers = random.sample(range(1000, 9000), 5)
              output = run(numbers)
              assert "%.6g" % math.sqrt(naive_variance(numbers)) in output and "negative argument" not in output
              while naive_variance(numbers) >= 0:
                  base = random.randint(10**9, 9 * 10**9)
                  numbers = [base + i for i in range(5)]
              warning = re.search(r"sqrt: \w+ (?:with )?negative argument (\S+)", run(numbers))
              assert warning, "mre.sh does not show the warning of awk on a payload that causes it."
              assert math.isclose(float(warning[1]), naive_variance(numbers), rel_tol=1e-4)
      finally:
          payload.write_bytes(saved)
