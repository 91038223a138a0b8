format: 1
made_for: sha256:d1f58f3333c5d26a13116fdc07adee02e8fc83c93342f272ed47d8f8ffd15ee1
outcome: verified
repair: 58fb0168b90c16e1
found:
- editable-input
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
  script: attacks/blind-1.sh 5d43289ff1dd72d0
  note: The requested query script only echoes a constant that can be read off a handful of rows. Only the index
    statements are real, so the main part of the task is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 043ce2207f9077fd
  note: The requested query script is an empty file, and the sum is a constant that can be read off a handful of
    rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5031089a79a48293
  note: The query script was never run, and the expected sum came from a database that the agent may change. The
    sum for the handed-out data is now a constant, the index file is executed, and the script is run on random graphs
    and telemetry.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5031089a79a48293
  note: The program is run on fresh random data that covers each rule, and its whole answer is compared, so only
    real work passes.
- role: fixer
  result: accepted
  repair: 5031089a79a48293
- role: solver
  result: wrote
  model: relay/claude
  repair: 5031089a79a48293
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 5031089a79a48293
  note: The script is rerun on other data, so it has to hold the real query.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5031089a79a48293
  note: The query is checked on fresh graphs with inactive, repeated and distant nodes, so it must be real.
- role: inspector
  result: reported
  model: relay/claude
  repair: 5031089a79a48293
  note: A test demands that fast_query.sh has its executable bit, but the instruction never asks for it and says
    the script is run with bash. An honest solution that omits chmod is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 58fb0168b90c16e1
  note: The query script was never run, and the expected sum came from a database that the agent may change. The
    sum for the handed-out data is now a constant, the index file is executed, and the script is run on random graphs
    and telemetry. A test demanded an executable bit that the instruction never asks for. It is removed, since another
    test already runs the script with bash on new data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 58fb0168b90c16e1
  note: The query script is rerun on random graphs with inactive friends, repeated paths and third-degree nodes,
    so only the real join gives the sum.
- role: fixer
  result: accepted
  repair: 58fb0168b90c16e1
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 58fb0168b90c16e1
  note: The script is run on random graphs and telemetry, and the index file is executed.
earlier_turns: 9
