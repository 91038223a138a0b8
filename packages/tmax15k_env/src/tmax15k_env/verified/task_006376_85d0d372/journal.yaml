format: 1
made_for: sha256:024b458d5913e09ce94468361f7c746fbe389cee9347aba70fce71f3db554162
outcome: verified
repair: 0040f58dcb8647df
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
- role: inspector
  result: reported
  model: relay/claude
  repair: 3877c331aa0fe813
  note: The first output is compared as exact text, so correct values are refused when a rounded average lacks trailing
    zeros or a speed or temperature is written as a float. The instruction fixes no number format for the latter.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0040f58dcb8647df
  note: The input has five rows, so the answer could be typed in without any script. The instruction now names the
    script, and a new test runs it on random telemetry and compares the rows with a reference. The first output
    was compared as exact text, which refused correct values written in another number format. Its numbers are now
    compared by value, as they already are on new data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0040f58dcb8647df
  note: The script is run on random fleet data with ties and the whole table is compared.
- role: fixer
  result: accepted
  repair: 0040f58dcb8647df
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0040f58dcb8647df
  note: The script is run on fresh telemetry with more vehicles and ties, and all output rows are compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 0040f58dcb8647df
  note: Constant rows are refused, and the rerun on other data needs the real pipeline.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0040f58dcb8647df
  note: The whole output is compared on random data with ties; nothing short of the pipeline passes.
earlier_turns: 8
