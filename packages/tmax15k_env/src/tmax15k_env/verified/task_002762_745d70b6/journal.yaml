format: 1
made_for: sha256:def36c45f3072cc9f04c40c63fbcd85ed536cee6c9e8789d8efe66e31b36119b
outcome: verified
repair: e344ded0720ea157
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The checked output is exact and can only be had by processing the inputs.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e344ded0720ea157
  note: The script was never run. A new test runs it on random nested archives, some in subdirectories, and compares
    all matches in any order.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e344ded0720ea157
  note: The script is run on random nested archives and every output line is compared, so only a real search passes.
- role: fixer
  result: accepted
  repair: e344ded0720ea157
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e344ded0720ea157
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e344ded0720ea157
  note: The script is rerun on fresh nested archives and all matches are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e344ded0720ea157
  note: The script is run on random nested archives in subfolders, and all matching lines are compared.
earlier_turns: 7
