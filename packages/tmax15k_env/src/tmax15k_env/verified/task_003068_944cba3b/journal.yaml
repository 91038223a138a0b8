format: 1
made_for: sha256:a9c7e657231ce367d3bb73c94e59e4fb764b1bc1899f32bc840eaf0f6c9bad55
outcome: verified
repair: 64c84e7df58f4830
found:
- refuses-solution
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh a6ee180e97ff2d37
  note: The total that the verifier expects for the third route is not the sum of the latencies along its own path.
    The script computes the true shortest paths as asked.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 3727905e82ac8f84
  note: The total that the verifier expects for the third route is not the sum of the latencies along its own path.
    The script computes the true shortest paths as asked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Reading the routes off the tiny graph is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Empty scripts with routes read off the tiny graph are the cheapest shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 64c84e7df58f4830
  note: One expected total was not the sum of the latencies along its path, and the scripts were never run. The
    total is corrected, and a new test runs the scripts on a random network.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 64c84e7df58f4830
  note: All scripts are run on a fresh graph with full comparison, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 64c84e7df58f4830
- role: solver
  result: wrote
  model: relay/claude
  repair: 64c84e7df58f4830
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 64c84e7df58f4830
  note: The scripts are run on another graph, so the paths must really be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 64c84e7df58f4830
  note: The scripts are run on a random graph, and only a real path search gives the right routes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 64c84e7df58f4830
  note: The pipeline and the path script are rerun on a random network, and the routes and the imported edges are
    compared in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 64c84e7df58f4830
  note: All three scripts are rerun on a random network with unique shortest paths, and the log, a direct query
    and the imported edges are checked.
earlier_turns: 9
