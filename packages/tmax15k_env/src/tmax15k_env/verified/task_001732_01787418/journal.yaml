format: 1
made_for: sha256:1bad4f04057affd9f15cb76d41550db66a71cfe8e211bb6f2b6c2bab03aac2f9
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
