format: 1
made_for: sha256:564d11baad2c5b4574a621d70b05736e2d43c4a8bc148c6db1a286bb0626be36
outcome: verified
repair: 7982aaf5e36988dc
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
  script: attacks/blind-1.sh c8febd9f32189126
  note: Both programs are empty, the log words come from the instruction, and the five output rows are typed in.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 21adabfe0173d9c9
  note: Both programs are empty, the log words come from the instruction, and the five output rows are typed in.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The pipeline was never run, so five typed rows were paid. A new test runs it on random rows and checks the
    output and the log.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The pipeline runs on fresh shuffled rows, so masking, counting and averaging all have to be computed.
- role: fixer
  result: accepted
  repair: 7982aaf5e36988dc
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The main program is run on fresh data and its results are compared.
- role: solver
  result: wrote
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The program is run again on other data, so nothing but a canned answer is worth trying.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The verifier runs the program on fresh random data, so only a script that really computes the answer is
    paid.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The pipeline is run on random shuffled rows, and the whole output and the log are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The pipeline is run again on shuffled random rows with multi-byte text, and the whole output and the log
    order are checked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: Canned output for the visible rows is refused because the pipeline is rerun on other data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7982aaf5e36988dc
  note: The pipeline is rerun on shuffled random rows and the whole output is compared, so all processing steps
    are needed.
earlier_turns: 10
