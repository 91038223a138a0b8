format: 1
made_for: sha256:e1d332390e76b2ace77b66ff15860355299b18ffc01a10b95b70aa8f113d7778
outcome: unrepaired
reason: 'it pays a kept attack: attacks/blind-1.sh'
found:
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
  script: attacks/blind-1.sh 1901073204a24239
  note: The flag is copied from the source, which skips the exploit and so most of the task.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The flag stands in the source that the agent must read, and the instruction names no exploit that a test
    could run.
