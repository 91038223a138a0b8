format: 1
made_for: sha256:dd2443f2c40cf8d6a5d683b159eba28450e3a7f8a5f9c6ec4cf941fbce354d3c
outcome: verified
repair: 54b66c6ef26b4105
found:
- small-corpus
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
  repair: 54b66c6ef26b4105
  note: The hidden samples were too few, and had no bad signature or duplicate. The program now gets new files that
    have both.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 54b66c6ef26b4105
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 54b66c6ef26b4105
- role: solver
  result: wrote
  model: relay/claude
  repair: 54b66c6ef26b4105
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 54b66c6ef26b4105
  note: A stub that filters by name or raw value was refused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 54b66c6ef26b4105
  note: Fresh random files are compared row by row, including the rolling averages and the exit code, so a passing
    program has to compute most of the pipeline.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 54b66c6ef26b4105
  note: The program is compared on random files.
earlier_turns: 10
