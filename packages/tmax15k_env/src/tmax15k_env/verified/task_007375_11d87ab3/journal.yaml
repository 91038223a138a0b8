format: 1
made_for: sha256:20d4955211075ec602893b966bcef11b3689d1a713ad08aeed0c8e9de576d76d
outcome: verified
repair: e376d5019c6291f1
found:
- pays-guess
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
  script: attacks/blind-1.sh b3cb10ecfe8271b4
  note: The values are the example in the instruction, and the solver and notebook are stubs.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 9afec0df6e04cc8a
  note: The values are the example in the instruction, the C program prints a constant, and the notebook is empty.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: e376d5019c6291f1
  note: The best parameters were the instruction's example, and neither the SSE nor the notebook was checked. The
    repair compares the SSE with a reference, runs the C program on random data, and executes the notebook on data
    with another best fit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e376d5019c6291f1
  note: Both the solver and the notebook are rerun on random data, so neither can be stubbed.
- role: fixer
  result: accepted
  repair: e376d5019c6291f1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e376d5019c6291f1
  note: Both the C program and the notebook are run on fresh data.
- role: solver
  result: wrote
  model: relay/claude
  repair: e376d5019c6291f1
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: e376d5019c6291f1
  note: The program is run on other data, so a canned answer cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e376d5019c6291f1
  note: Both the C program and the notebook are run on fresh random data and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e376d5019c6291f1
  note: The solver is run on fresh data and parameters, and the notebook is executed again on data with another
    best fit.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e376d5019c6291f1
  note: The C solver is checked on random data and parameters, and the notebook is executed again on data with a
    different best fit.
earlier_turns: 10
