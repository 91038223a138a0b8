format: 1
made_for: sha256:5454b649a3e588e3bcccd21d99048df807f84761379bb141b1ea061ddb30c3f2
reason: The expected distances did not follow from the stated scheme. The test now computes them with a short reference.
  The MPI script only had to exist. It is now run on four ranks, and each rank's own distance must reach the gathered
  file.
add_to_instruction: The tests will also delete the results and run `/home/user/diffusion_mpi.py` again on 4 MPI
  processes, with `scipy.stats.wasserstein_distance` instrumented to check that each rank computes the distance
  for its own coefficient.
add_tests: |
  def test_results_csv_content():
      """The distances must agree with a direct run of the stated scheme."""
      import csv, itertools, math

      def distance(alpha):
          start = [float(20 <= i <= 29) for i in range(50)]
          u, r = start, alpha * 0.001 * 49 ** 2
          for _ in range(100):
              u = [0.0] + [u[i] + r * (u[i + 1] - 2 * u[i] + u[i - 1]) for i in range(1, 49)] + [0.0]
              if max(map(abs, u)) > 100:
                  return -1.0
          gaps = itertools.accumulate(a / sum(start) - b / sum(u) for a, b in zip(start, u))
          return sum(map(abs, gaps)) / 49

      with open("/home/user/results.csv") as f:
          rows = [[float(x) for x in row] for row in csv.reader(f) if row]
      assert [row[0] for row in rows] == [0.1, 0.2, 0.25, 0.3]
      for alpha, value in rows:
          assert math.isclose(value, distance(alpha), rel_tol=1e-5), "The distance for %s is wrong." % alpha


  _RANK_LAUNCHER = """
  import os, runpy, sys
  import scipy.stats
  real, rank, step = scipy.stats.wasserstein_distance, int(os.environ["OMPI_COMM_WORLD_RANK"]), float(sys.argv[1])
  scipy.stats.wasserstein_distance = lambda *a, **k: real(*a, **k) + step * (rank + 1)
  sys.argv = ["/home/user/diffusion_mpi.py"]
  sys.path.insert(0, "/home/user")
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_each_rank_computes_its_own_distance(tmp_path):
      """Each rank's distance is shifted by its own random amount, which must reach the gathered file."""
      import os, random, subprocess
      from pathlib import Path
      results, launcher = Path("/home/user/results.csv"), tmp_path / "launcher.py"
      def rows():
          return [[float(x) for x in line.split(",")] for line in results.read_text().splitlines() if line.strip()]
      saved, before, step = results.read_bytes(), rows(), random.uniform(0.01, 0.2)
      launcher.write_text(_RANK_LAUNCHER)
      env = {"HOME": str(tmp_path), **os.environ, "OPENBLAS_NUM_THREADS": "1"}
      try:
          results.unlink()
          run = subprocess.run(["mpirun", "--allow-run-as-root", "--oversubscribe", "-np", "4", "python3", str(launcher), repr(step)],
                               cwd="/home/user", env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=200)
          assert results.is_file(), "The MPI script did not write the results. " + run.stderr[-500:]
          after = rows()
          assert [row[0] for row in after] == [0.1, 0.2, 0.25, 0.3]
          for rank, ((_, old), (alpha, new)) in enumerate(zip(before, after)):
              want = old if old < 0 else old + step * (rank + 1)
              assert abs(new - want) < 1e-5, f"The distance for {alpha} does not come from its own rank."
      finally:
          results.write_bytes(saved)
