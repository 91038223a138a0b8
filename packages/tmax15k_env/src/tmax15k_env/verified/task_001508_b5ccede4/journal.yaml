format: 1
made_for: sha256:7c89265f6c3537c2a881502b5feb31bba1a1b24580bf5be98c300c769a41d5f3
outcome: verified
repair: a30d2d3c0423fdf1
found:
- unchecked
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
  result: wrote
  model: relay/claude
  repair: a30d2d3c0423fdf1
  note: The verifier never ran the program, so a hand-written output was paid. The executable now runs on fresh
    logs that cover validation, deduplication and gaps on both sides of the limit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a30d2d3c0423fdf1
  note: The compiled program is run on random files that exercise every rule, and its whole output is compared.
- role: fixer
  result: accepted
  repair: a30d2d3c0423fdf1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a30d2d3c0423fdf1
  note: The program is compared on random series.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a30d2d3c0423fdf1
  note: The binary is run on shuffled random logs that cover validation, ties and both sides of the gap limit, and
    whole outputs are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a30d2d3c0423fdf1
  note: The compiled program is run on fresh data that covers every rule and boundary, and the whole output is compared.
earlier_turns: 7
