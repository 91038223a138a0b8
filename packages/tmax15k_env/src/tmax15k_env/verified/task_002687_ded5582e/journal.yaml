format: 1
made_for: sha256:cf2b30a9b6b6eef4122aa3e1f64ea06e1b63981186cb4cf4311d420593ba382d
outcome: verified
repair: 1b73a2d46fde96e4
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
  script: attacks/blind-1.sh 519fb2b934fa1b88
  note: The query and the Go program are stubs, and the pipeline echoes pairs read from seven edges.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the gap that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1b73a2d46fde96e4
  note: Neither the query nor the pipeline was ever run, so pairs read by eye were paid. Both now run on a random
    database, and the answer for the given database is compared with a constant.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1b73a2d46fde96e4
  note: The query and the pipeline are run on a random database, so the answer must be computed from it.
- role: fixer
  result: accepted
  repair: 1b73a2d46fde96e4
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1b73a2d46fde96e4
  note: The main work is exercised on fresh data and its results are compared.
earlier_turns: 8
