format: 1
made_for: sha256:6774752d0c7465dbc70eef82e69eb0e6edd0387929f9753c3828f8d6424cab9b
reason: The reference file is missing from the image, and the agent could have written it. The expected values are
  now computed in the test from the dataset, and the built tool is also run on fresh graphs.
add_to_instruction: If the `hdf5` and `ndarray` crates cannot be fetched, you may replace them with your own code
  on top of the system HDF5 library. The checks will also run `/app/bio_spectral_graph/target/release/bio_spectral_graph`
  on other data in the same format.
remove_tests:
- test_output_exists_and_mse_below_threshold
add_tests: |
  import subprocess
  import h5py
  import numpy as np
  import pandas as pd

  def _check_distribution(adjacency, path):
      n = len(adjacency)
      state, t, dt = np.full(n, 1 / n), 0.0, 0.01
      while t < 1:
          step = dt * (adjacency @ state)
          error = max(0.1 * np.abs(step).sum(), 1e-8)
          state, t, dt = state + step, t + dt, min(dt * (1e-4 / error) ** 0.2, 0.1)
      got = pd.read_csv(path).sort_values("node_id")
      assert got["node_id"].tolist() == list(range(n))
      assert np.mean((got["probability"].to_numpy() - state) ** 2) <= 1e-6

  def test_saved_distribution():
      with h5py.File("/home/user/data/evolution_graph.h5", "r") as f:
          adjacency = f["adjacency"][()]
      _check_distribution(adjacency, "/home/user/results/state_distribution.csv")

  def test_built_tool_on_fresh_graphs(tmp_path):
      tool = "/app/bio_spectral_graph/target/release/bio_spectral_graph"
      with open(tool, "rb") as f:
          assert f.read(4) == b"\x7fELF", "The tool was not built."
      for n in (5, 7):
          adjacency = np.random.default_rng().random((n, n))
          source, out = tmp_path / f"{n}.h5", tmp_path / f"{n}.csv"
          with h5py.File(source, "w") as f:
              f.create_dataset("adjacency", data=adjacency)
          subprocess.run([tool, str(source), str(out)], check=True, timeout=60)
          _check_distribution(adjacency, out)
paths:
  input_paths:
  - /home/user/data/evolution_graph.h5
  unclassed_paths:
  - /tmp/reference_distribution.csv
closes:
- leaks-answer
