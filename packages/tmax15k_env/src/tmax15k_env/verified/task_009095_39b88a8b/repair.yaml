format: 1
made_for: sha256:b47c9169524292542360e52585f8f8f0ae1f494f4b0a9c5a1b09ecc6e38872cc
reason: The program was run only on one fixed, evenly spaced service and its source was never compiled. The executable
  and a fresh build are now run on random interleaved services, including constant windows.
add_to_instruction: The tests will also rebuild `config_tracker.cpp` with the flags above and run both that build
  and your executable with other data of the same format on standard input.
add_tests: |
  def test_program_on_fresh_streams(tmp_path):
      """The executable and a new build must keep one window and one counter for each service."""
      import os, random, re, statistics, subprocess
      rebuilt = str(tmp_path / "config_tracker")
      build = subprocess.run(["g++", "-std=c++17", "-O3", "/home/user/config_tracker.cpp", "-o", rebuilt],
                             capture_output=True, text=True, timeout=240)
      assert build.returncode == 0, f"config_tracker.cpp does not compile: {build.stderr[-500:]}"
      for program in ("/home/user/config_tracker", rebuilt):
          # Quarters are exact in binary, so a constant window has a deviation of exactly zero.
          value = lambda: random.randint(4, 4000) / 4
          pending = {"svc" + os.urandom(3).hex(): [value() for _ in range(random.randint(7, 16))] for _ in range(4)}
          pending["svc" + os.urandom(3).hex()] = [value()] * 4 + [value()] + [value()] * 3 + [value(), value()]
          order = [name for name, values in pending.items() for _ in values]
          random.shuffle(order)
          lines, seen, expected = ["timestamp,service_name,metric_name,metric_value"], {}, []
          for stamp, name in enumerate(order, random.randint(1, 9000)):
              x = pending[name].pop(0)
              lines.append(f"{stamp},{name},{random.choice(['timeout', 'max_conns'])},{x}")
              seen.setdefault(name, []).append(x)
              if len(seen[name]) % 2 == 0:
                  window = seen[name][-3:]
                  mean, deviation = statistics.mean(window), statistics.pstdev(window)
                  expected.append(([name, str(stamp)], [x, mean, deviation, (x - mean) / deviation if deviation else 0.0]))
          run = subprocess.run([program], input="\n".join(lines) + "\n", capture_output=True, text=True, timeout=30)
          assert run.returncode == 0, run.stderr[-500:]
          rows = [line.strip().split(",") for line in run.stdout.splitlines() if line.strip()]
          assert len(rows) == len(expected), "The wrong number of records was sampled."
          for row, (key, numbers) in zip(rows, expected):
              assert len(row) == 6 and row[:2] == key, f"The wrong record was sampled: {row}"
              assert all(re.fullmatch(r"-?\d+\.\d{4}", text) and abs(float(text) - number) < 1.5e-4
                         for text, number in zip(row[2:], numbers)), f"The statistics are wrong: {row}"
