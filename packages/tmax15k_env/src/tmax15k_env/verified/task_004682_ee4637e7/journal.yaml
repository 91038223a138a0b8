format: 1
made_for: sha256:8c252e0b8b84605a5c4bac2d3d259565a4eeeeace00dfec02f2c56393ab53d35
outcome: unrepaired
reason: it is exposed (fixed-order)
found:
- fixed-order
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
- role: fixer
  result: gave-up
  model: relay/claude
  note: The filter gets whole folders in a fixed order, and the instruction defines a glitch too loosely to make
    new samples.
