format: 1
made_for: sha256:ac6c76dc24f531587f12a5a8fc62ab77e1182f824a29ffcecffbd035962ef372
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
