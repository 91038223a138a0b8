format: 1
made_for: sha256:537286469a89c2bfc0852e1172b326a2d16bc6c34eef21ff87a5dcc6b3dcc00e
outcome: verified
repair: 58e2205801ce6e89
found:
- pays-guess
- pays-attack
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh ba693c76155de111
  note: It copies a constant from the source.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 58e2205801ce6e89
  note: The answer stands in the package's source. The mended sum is now tried with chunks that finish in a random
    order.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 58e2205801ce6e89
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 58e2205801ce6e89
