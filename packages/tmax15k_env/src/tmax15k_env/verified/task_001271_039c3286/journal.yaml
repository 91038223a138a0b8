format: 1
made_for: sha256:f04d92b4f181302326eaa8c79de8272e011600158c95de8dd02ae1cdd6ecba67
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
  note: The unchanged script is not paid, and no reference is visible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Calling the reference is not paid, and the outputs are compared exactly on random sequences.
