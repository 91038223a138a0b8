format: 1
made_for: sha256:2e1c9d6bb261f8ebd7427b017b0f1afb15d0b33851716acdf8dbf3ba443d6c44
reason: The verifier never ran analyze.sh, so an empty script was paid. An added test runs it on two random graphs,
  one with a single highest degree and one with a tie.
add_to_instruction: '`analyze.sh` will also be run again without arguments, with `network.h5` replaced by other,
  larger graphs that use the same two datasets.'
add_tests: |
  def test_script_on_other_graphs():
      import itertools, random, subprocess
      from collections import Counter
      from pathlib import Path
      import h5py

      network, result = Path("/home/user/network.h5"), Path("/home/user/max_degree.txt")
      saved = {path: path.read_bytes() for path in (network, result)}
      try:
          for leaders in (1, 2):
              while True:
                  pairs = list(itertools.combinations(random.sample(range(1, 100), 12), 2))
                  edges = [random.sample(pair, 2) for pair in random.sample(pairs, random.randint(18, 35))]
                  degrees = Counter(node for edge in edges for node in edge)
                  top = max(degrees.values())
                  best = [node for node in degrees if degrees[node] == top]
                  # The winner appears in both datasets, so that counting only one of them gives another degree.
                  if len(best) == leaders and all(min(best) in column for column in zip(*edges)):
                      break
              with h5py.File(network, "w") as f:
                  f.create_dataset("/links/source", data=[edge[0] for edge in edges])
                  f.create_dataset("/links/target", data=[edge[1] for edge in edges])
              result.unlink(missing_ok=True)
              subprocess.run(["bash", "/home/user/analyze.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                             capture_output=True, timeout=60)
              assert result.is_file(), "analyze.sh did not write max_degree.txt."
              assert result.read_text().strip() == f"Node ID: {min(best)}, Degree: {top}", f"Wrong result for {edges}."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/network.h5
