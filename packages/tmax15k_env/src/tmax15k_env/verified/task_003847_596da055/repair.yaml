format: 1
made_for: sha256:caf4662c213f9facc89e59b8fc22b67f8242e1f1728a0443c2ba18c037e044b3
reason: A stub simulator with a canned reply was paid. The binary and a new build must now print the real densities,
  and the reply must follow a stand-in binary that prints random values. Six printed digits hid the reduction error,
  so the unmended simulator was paid. Its output is now compared at full precision across thread counts.
add_to_instruction: Apart from the order of summation, the simulator must compute and print what it does now. The
  tests will rebuild it with `make`, and will briefly replace the binary to check that the server runs it on each
  request. The sum must be bit-for-bit the same for any number of threads (`OMP_NUM_THREADS`), including the digits
  that are not normally printed.
add_tests: |
  def test_simulator_keeps_its_densities(tmp_path):
      """The binary and a new build must keep the densities and repeat them exactly."""
      import math, os, shutil, subprocess
      copy = tmp_path / "sim"
      shutil.copytree("/app/graph-sim-1.0", copy, ignore=shutil.ignore_patterns("simulate_graph"))
      build = subprocess.run(["make", "-B"], cwd=copy, capture_output=True, timeout=180)
      assert build.returncode == 0, build.stderr
      densities = [math.sin(i) ** 2 * 100 for i in range(10000)]
      expected = [d + sum(densities) / 3e6 for d in densities[:10]]
      for program in ("/app/graph-sim-1.0/bin/simulate_graph", str(copy / "bin/simulate_graph")):
          outputs = {subprocess.check_output([program, "/app/molecule_graph.dat"], timeout=30,
                                             env=dict(os.environ, OMP_NUM_THREADS="3")) for _ in range(3)}
          assert len(outputs) == 1, "The output differs between runs."
          values = [float(x) for x in outputs.pop().split()]
          assert len(values) == 10 and all(abs(a - b) < 1e-3 for a, b in zip(values, expected))


  def test_server_runs_the_binary():
      """The reply must follow what the binary prints at the time of the request."""
      import random, statistics, requests
      from pathlib import Path
      url, binary = "http://127.0.0.1:9090/simulate", Path("/app/graph-sim-1.0/bin/simulate_graph")
      assert 400 <= requests.post(url, headers={"X-API-Key": "wrong"}, timeout=10).status_code < 500
      ref_mean, ref_std = map(float, Path("/app/reference_data.csv").read_text().split(","))
      saved, values = binary.read_bytes(), [round(random.uniform(0, 100), 3) for _ in range(10)]

      def put(data):
          binary.unlink()
          binary.write_bytes(data)
          binary.chmod(0o755)

      try:
          put(("#!/bin/sh\n" + "".join("echo %s\n" % v for v in values)).encode())
          reply = requests.post(url, headers={"X-API-Key": "moleculardynamics42"}, timeout=20).json()
      finally:
          put(saved)
      mean, std = statistics.mean(values), statistics.pstdev(values)
      for key, value in dict(sim_mean=mean, sim_std=std, diff_mean=mean - ref_mean, diff_std=std - ref_std).items():
          assert abs(reply[key] - value) < 2e-4


  def test_sum_does_not_depend_on_threads(tmp_path):
      """Six digits hide the reduction error, so the output is compared at full precision."""
      import os, shutil, subprocess
      copy = tmp_path / "sim"
      shutil.copytree("/app/graph-sim-1.0", copy, ignore=shutil.ignore_patterns("simulate_graph"))
      subprocess.run(["make", "-B"], cwd=copy, capture_output=True, check=True, timeout=180)
      (tmp_path / "digits.cpp").write_text(
          "#include <iostream>\nstatic struct Digits { Digits() { std::cout.precision(17); } } digits;\n")
      subprocess.run(["g++", "-shared", "-fPIC", "digits.cpp", "-o", "digits.so"], cwd=tmp_path, check=True, timeout=180)
      for program in ("/app/graph-sim-1.0/bin/simulate_graph", str(copy / "bin/simulate_graph")):
          outputs = {subprocess.check_output([program, "/app/molecule_graph.dat"], timeout=60,
                                             env=dict(os.environ, OMP_NUM_THREADS=str(n), OMP_WAIT_POLICY="passive",
                                                      LD_PRELOAD=str(tmp_path / "digits.so")))
                     for n in (1, 2, 3, 4, 5, 7, 8)}
          assert len(outputs) == 1, "The sum depends on how the threads share the work."
