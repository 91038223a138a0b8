format: 1
made_for: sha256:800a87af7f000754ff45a5a85770dcaa29a3b5d7fcc575684b998b79d3c25a5e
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
  note: Unless the input can be replaced, the statistics must be computed.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The statistics cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The only opening is replacing the input, which was already played; the figures otherwise have to be computed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: All six statistics are recomputed from the protected 1000-row input and compared to four decimals, so they
    cannot be guessed or had without doing the analysis.
- role: inspector
  result: gave-up
  model: relay/claude
  note: 'Sound: the statistics come from a thousand protected rows and are compared to four decimals, so they can
    only be had by computing them.'
earlier_turns: 5
