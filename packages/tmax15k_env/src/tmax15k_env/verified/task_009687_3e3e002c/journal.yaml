format: 1
made_for: sha256:9319065761b4d9cfe0257570411e14e280348ff87a27888dc5e73ec74ff7ecfd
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
  note: Neither a list of guesses nor an emptied log was paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The alerts are compared exactly, and changing the log is not paid.
