format: 1
made_for: sha256:a27cb7bac05c84aeda9368a588a713aa3da7a8d87aa659d9ea7e627e0e472fed
outcome: verified
repair: 6fc6ffb69f5209c7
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
  script: attacks/blind-1.sh 3a5660e096ac71b0
  note: The C program is a stub, and the closest pair is evident by eye in six rows.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0d9a4c28534c41fe
  note: No program is written, and the closest pair is evident by eye in six rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6fc6ffb69f5209c7
  note: The program was never run, and the closest pair could be seen by eye. A new test compiles the source and
    runs it on random data that needs the join, the capping and the imputation. The answer for the given data is
    compared with a constant.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6fc6ffb69f5209c7
  note: The source is compiled and run on several random datasets, so it must do the join, the cleaning and the
    search.
- role: fixer
  result: accepted
  repair: 6fc6ffb69f5209c7
- role: solver
  result: wrote
  model: relay/claude
  repair: 6fc6ffb69f5209c7
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 6fc6ffb69f5209c7
  note: The program is rerun on other data, so only a real implementation should pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6fc6ffb69f5209c7
  note: The program is rebuilt and checked on six random data sets that exercise the join, capping and imputation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6fc6ffb69f5209c7
  note: The source is rebuilt and run on several fresh data sets with decoys, gaps and outliers.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6fc6ffb69f5209c7
  note: The C source is rebuilt and run on six random datasets with gaps, outliers and excluded experiments, and
    the pair and distance are checked.
earlier_turns: 9
