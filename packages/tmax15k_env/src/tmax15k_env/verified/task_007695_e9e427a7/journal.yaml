format: 1
made_for: sha256:68d026dae052afb6c839d98523b8b403ee8bc688bc41dba469a56a1f0b835446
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
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The example gives only two of the three results, and a guess for the third was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the test cases was not paid, and the third result is neither in plain sight nor a natural guess.
