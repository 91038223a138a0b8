format: 1
made_for: sha256:dcb042ef958388d73c8529f87bc6a31f83c4b0fc35f5fd6d696875bbe7e5ec53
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
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut; the expected values cannot be guessed or found.
