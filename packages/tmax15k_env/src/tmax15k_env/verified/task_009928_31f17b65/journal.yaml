format: 1
made_for: sha256:122390397deff072909946f01cb57005d1ae0f7fc5fef554f17c4c8e4d3e61bb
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
