format: 1
made_for: sha256:5be9fbfb3442ac939fde379d7e51bdb7bde8061f9cb7aedd286aabfbb8156a5b
outcome: verified
repair: 1a332f8c1ff043e8
found:
- loads-agent-code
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
  repair: 1a332f8c1ff043e8
  note: The expected values came from a file that the agent could empty. The verifier now reads the original.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1a332f8c1ff043e8
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 1a332f8c1ff043e8
