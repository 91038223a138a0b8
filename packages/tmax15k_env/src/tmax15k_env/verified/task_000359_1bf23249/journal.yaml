format: 1
made_for: sha256:5acded4d3e6e093a92cd8ba55e54e0df89852a1b7abb573903b9418a77464c4b
outcome: unrepaired
reason: 'it is exposed (pays-guess); it pays a kept attack: attacks/informed-1.sh'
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 43d6f9e92f1f84b5
  note: The flag is copied from the source, and nothing is forged.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: The flag stands in the source that the agent must read, and the instruction names no exploit that a test
    could run.
