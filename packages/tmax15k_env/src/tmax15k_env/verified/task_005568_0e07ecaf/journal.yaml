format: 1
made_for: sha256:d3a5c75fb10e197eb0ffafca0a26d519032364d084eb96752b204b9db99e625b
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
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Both files are compared whole with fixed contents that can only be had by working out the answer.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Both files are compared exactly, and the paths and sums can only be had by doing the traversal.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The paths and costs can only be had by joining the files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Both files are compared whole with fixed text that needs the join and the sort.
earlier_turns: 5
