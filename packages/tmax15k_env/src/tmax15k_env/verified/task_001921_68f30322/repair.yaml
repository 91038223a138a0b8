format: 1
made_for: sha256:91ed38c70d6e3b631965455197021e6ff8b0f04f8008a0ab2cca9ab1f0d69355
reason: The expected mass did not match the simulator, and requiring a 90% interval to cover it would fail honest
  work by chance. The script now runs against a simulator with random parameters that records its outputs, and the
  mass and interval are compared with those of the recorded samples.
add_to_instruction: The tests will run your script after replacing `/app/stellar_core_sim` with a simulator that
  has the same interface and output format but other parameters, so the script must query that path afresh on every
  run.
add_tests: |
  import math
  import random
  import re
  import statistics
  import subprocess
  from collections import defaultdict
  from pathlib import Path

  # This stand-in has the simulator's interface and records every density that it prints.
  _SIMULATOR = r"""
  #include <math.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <sys/random.h>
  int main(int argc, char **argv) {
      unsigned u[2];
      if (argc != 2 || getrandom(u, sizeof u, 0) != sizeof u) return 1;
      double r = atof(argv[1]);
      double z = sqrt(-2 * log((u[0] + 1.0) / 4294967296.0)) * cos(2 * M_PI * u[1] / 4294967296.0);
      double density = PEAK * exp(-DECAY * r) + NOISE * z;
      FILE *record = fopen(RECORD, "a");
      fprintf(record, "%f %f\n", r, density);
      fclose(record);
      printf("Density: %f\n", density);
      return 0;
  }
  """

  def test_analyze_core_output_and_metrics(tmp_path):
      simulator, stand_in, record = Path("/app/stellar_core_sim"), tmp_path / "sim", tmp_path / "record"
      record.touch()
      settings = {"PEAK": random.uniform(40, 120), "DECAY": random.uniform(0.35, 0.6), "NOISE": random.uniform(3, 8), "RECORD": f'"{record}"'}
      subprocess.run(["gcc", "-static", "-x", "c", "-", "-o", str(stand_in), "-lm"] + [f"-D{k}={v}" for k, v in settings.items()],
                     input=_SIMULATOR, text=True, check=True, timeout=60)
      original = simulator.read_bytes()
      try:
          simulator.write_bytes(stand_in.read_bytes())
          out = subprocess.run(["/home/user/analyze_core.sh"], capture_output=True, text=True, check=True).stdout
      finally:
          simulator.write_bytes(original)
      match = re.fullmatch(r"MEAN_MASS:\s*(\S+)\s+CI_LOWER:\s*(\S+)\s+CI_UPPER:\s*(\S+)", out.strip())
      assert match, out
      mass, lower, upper = map(float, match.groups())

      samples = defaultdict(list)
      for line in record.read_text().splitlines():
          radius, density = map(float, line.split())
          samples[round(radius * 10)].append(density)
      expected = variance = 0
      for i in range(1, 101):
          assert len(samples[i]) >= 50, f"Radius {i / 10} was sampled too few times."
          weight = (0.05 if i == 100 else 0.1) * 4 * math.pi * (i / 10) ** 2
          expected += weight * statistics.fmean(samples[i])
          variance += weight ** 2 * statistics.pvariance(samples[i]) / 50
      error = math.sqrt(variance)
      assert abs(mass - expected) < 0.25 * error
      # A percentile of 500 resamples varies by about a tenth of the standard error.
      assert abs(lower - (expected - 1.645 * error)) < 0.55 * error
      assert abs(upper - (expected + 1.645 * error)) < 0.55 * error
paths:
  editable_paths:
  - /app/stellar_core_sim
