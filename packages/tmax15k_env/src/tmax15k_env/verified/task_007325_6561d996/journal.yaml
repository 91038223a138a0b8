format: 1
made_for: sha256:7402d4756667fec1e310c0a720de757823b3dacedbaa8f81a11437d433c256c5
outcome: verified
repair: b808da2f48cafcf4
found:
- pays-attack
- unchecked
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
  script: attacks/blind-1.sh d93bb7992718939d
  note: The program ignores its input and prints fixed text copied from three short rows.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 3c80613f5a6cbc37
  note: The program is empty and the outputs are fixed text copied from three short rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b808da2f48cafcf4
  note: The output could be copied from three rows and the program was never run. A new test runs the executable
    and a rebuild on random rows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b808da2f48cafcf4
  note: The executable and a new build are run on random rows and compared in full, so the whole transformation
    must be implemented.
- role: fixer
  result: accepted
  repair: b808da2f48cafcf4
- role: solver
  result: wrote
  model: relay/claude
  repair: b808da2f48cafcf4
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b808da2f48cafcf4
  note: The source is rebuilt and run on other data, so it must do the whole transformation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b808da2f48cafcf4
  note: Both builds are compared exactly with a reference on random rows.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b808da2f48cafcf4
  note: The executable and a rebuild are run on fresh rows, with output and log compared in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b808da2f48cafcf4
  note: The executable and a rebuild are run on random rows covering empty scores and short addresses, and both
    output and log are compared in full.
earlier_turns: 9
