format: 1
made_for: sha256:007b8b7bc1e98444e6c8fd044569e5200d9d51fd216af0cfe6dc2cdb2bd1ee8e
outcome: verified
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The queued attacks cover every plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued attacks cover every plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All three figures are recomputed from the log and cannot be guessed.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The four-digit rate cannot be read off or guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All three values are compared exactly with the log, and replacing the log was already submitted.
- role: inspector
  result: gave-up
  model: relay/claude
  note: All three values are recomputed from the protected log, and the rate is far enough from a round number that
    it cannot be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The log is restored before grading and the fitted rate differs from the round generating value, so it has
    to be computed from all samples. The convergence size is neither the first nor the last candidate.
earlier_turns: 5
