format: 1
made_for: sha256:d3a5c75fb10e197eb0ffafca0a26d519032364d084eb96752b204b9db99e625b
outcome: unrepaired
reason: 'it pays a kept attack: attacks/inspector-1.sh'
found:
- pays-attack
- gap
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
- role: inspector
  result: reported
  model: relay/claude
  note: The graph has six nodes and seven edges and no pipeline is ever run, so both output files can be typed out
    by eye.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/inspector-1.sh 80e87fd0a1a36be4
  note: The inputs hold only six nodes and seven edges, so both files are written from values read by eye and no
    pipeline is built.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The graph is fixed and tiny, and the honest solutions use one-off shell pipelines that leave no program
    to run on other data. Their final state is identical to typed files, so no test can separate the two.
earlier_turns: 5
