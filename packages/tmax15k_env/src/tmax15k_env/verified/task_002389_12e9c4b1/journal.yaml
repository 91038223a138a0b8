format: 1
made_for: sha256:8529176882e542c681b6e1581326ad60e9379f2f0e0c8cce273a75074dfb6293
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact answer is needed and cannot be guessed.
