format: 1
made_for: sha256:ac6c76dc24f531587f12a5a8fc62ab77e1182f824a29ffcecffbd035962ef372
reason: The verifier searched the output for the answer and the source for a word. The saved line is now compared
  whole, and the application is rebuilt and run on fresh logs on which single precision or a panic fails.
add_to_instruction: The checks will also rebuild the application with `cargo build --offline` and run it on other
  logs in the same format.
add_tests: |
  import math, os, random, re, subprocess
  from pathlib import Path

  def test_diagnostics_hold_only_the_average():
      assert re.findall(r"Average:\s*(\S+)", Path("/home/user/diagnostics.txt").read_text()) == ["3750000.25"]

  def test_application_on_fresh_logs(tmp_path):
      env = dict(os.environ, CARGO_TARGET_DIR=str(tmp_path / "target"))
      subprocess.run(["cargo", "build", "--offline"], cwd="/home/user/telemetry_app", env=env, check=True, timeout=240)
      for _ in range(4):
          values = [round(random.uniform(1e7, 9e7), 3) for _ in range(random.randint(10, 20))]
          values += [round(random.uniform(-1, 5), 6) for _ in range(random.randint(20, 40))]
          fields = [f"{v:.6f}" for v in values] + ["ERR", "BAD_DATA", "1.2.3", "12x", "", "--4"]
          random.shuffle(fields)
          lines = [f"{1610000000 + i},sensorA,{f}\n" for i, f in enumerate(fields)]
          lines.insert(5, "truncated line\n")
          log = tmp_path / "sensors.log"
          log.write_text("".join(lines))
          out = subprocess.check_output([str(tmp_path / "target/debug/telemetry_app"), str(log)], text=True, timeout=20)
          got = re.findall(r"Average:\s*(\S+)", out)
          assert len(got) == 1 and abs(float(got[0]) - math.fsum(values) / len(values)) < 1e-5
paths:
  input_paths:
  - /home/user/telemetry_app/data/sensors.log
