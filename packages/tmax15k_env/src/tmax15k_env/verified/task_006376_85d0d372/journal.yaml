format: 1
made_for: sha256:024b458d5913e09ce94468361f7c746fbe389cee9347aba70fce71f3db554162
outcome: verified
repair: 3877c331aa0fe813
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
  script: attacks/blind-1.sh 59f4ff8acf1e4d4f
  note: No pipeline is written. The four output rows are typed in from a five-row input with a little mental arithmetic.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only reading the rows off the short input skips the work.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3877c331aa0fe813
  note: The input has five rows, so the answer could be typed in without any script. The instruction now names the
    script, and a new test runs it on random telemetry and compares the rows with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3877c331aa0fe813
  note: The program is run on fresh random data and its whole result is checked, so only real work passes.
- role: fixer
  result: accepted
  repair: 3877c331aa0fe813
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3877c331aa0fe813
  note: The main requested program is run on fresh data and its results are checked.
earlier_turns: 8
