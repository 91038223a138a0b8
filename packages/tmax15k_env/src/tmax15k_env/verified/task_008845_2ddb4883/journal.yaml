format: 1
made_for: sha256:fc06692e0aac1166e7927a11d827501c48d2740f4a2116aede9c909d0b7cbf05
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
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No program is requested, and the exact figures can only be had by doing the aggregation.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The ranking is not stored anywhere, and working it out from the rows is the task itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier compares every field with fixed values, which can only be had by aggregating and ranking the
    rows.
earlier_turns: 5
