format: 1
made_for: sha256:1830547b37b1f8d7e9a8047cd7dbc98cd549c491aca7c0c74090b02b7b82cc17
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No answer lies in plain sight, and the stub with guessed values was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Changing the inputs, stubs and calling a reference program were not paid where they applied.
