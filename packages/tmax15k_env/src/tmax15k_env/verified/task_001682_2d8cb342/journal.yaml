format: 1
made_for: sha256:e67e02be1b015831314e2de00f7052191c9bcd9ec083564383ae07970f76806e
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
  note: The line number cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact line number is compared and cannot be guessed.
