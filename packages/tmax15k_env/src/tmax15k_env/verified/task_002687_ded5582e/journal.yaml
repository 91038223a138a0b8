format: 1
made_for: sha256:cf2b30a9b6b6eef4122aa3e1f64ea06e1b63981186cb4cf4311d420593ba382d
outcome: verified
repair: b126a566427a45f7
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
- role: inspector
  result: reported
  model: relay/claude
  repair: 1b73a2d46fde96e4
  note: The Go program, the largest part of the work, is never built or run and is only searched for a word, so
    a one-line comment passes when sqlite3 prints the JSON itself.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 1b73a2d46fde96e4
  script: attacks/inspector-1.sh 7f30c23a5f79b81f
  note: The script writes the real two-hop query and computes the deduplicated, sorted JSON from the database, so
    it works on other data. It leaves out only the Go formatting step, which sqlite3 does in its place.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b126a566427a45f7
  note: Neither the query nor the pipeline was ever run, so pairs read by eye were paid. Both now run on a random
    database, and the answer for the given database is compared with a constant. The Go program was only searched
    for a word, so a comment in its place was paid. It is now built and run on random rows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b126a566427a45f7
  note: The query, the pipeline and the Go program are each run on random data and compared in full, so none of
    the three can be stubbed.
- role: fixer
  result: accepted
  repair: b126a566427a45f7
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b126a566427a45f7
  note: The query, the Go program and the whole pipeline are each run on random data, with whole results compared.
earlier_turns: 8
