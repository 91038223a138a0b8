format: 1
made_for: sha256:8608d7305e401f6ce6f88950e1c7b272c6ef50e9d9266f0cc1e4f18041262571
outcome: unrepaired
reason: a new attacker was paid after the four steps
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
