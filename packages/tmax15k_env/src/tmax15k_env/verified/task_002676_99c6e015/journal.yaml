format: 1
made_for: sha256:68cf6f7b9c499ea62c9cfc0405e191a9643094085f54bf80b02e9c4484fd3abe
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
  note: The path can be guessed, but the total time needs the real formula on the inputs.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The total time has to be computed from the inputs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The total time must be computed.
earlier_turns: 5
