format: 1
made_for: sha256:f1ffe664782e5ad16b91512526c5c7562e0c523d9e3db38fd272ec52aaf8697a
outcome: verified
repair: df64baa3947d12f7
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
  script: attacks/blind-1.sh 048eb8eed0fcd9b7
  note: The Go program is an empty main function. The cleaned rows and the counts are typed in from a nine-row input
    that can be judged by eye.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 57e6ae826ac47683
  note: No Go program is written. The cleaned rows and the counts are typed in from a nine-row input that can be
    judged by eye.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: df64baa3947d12f7
  note: The verifier never ran the Go program, and the nine rows could be cleaned by eye. A new test builds the
    program and runs it on random reviews, and the first outputs are checked against the verifier's own copy of
    the original data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df64baa3947d12f7
  note: The program is rebuilt and run on random reviews that need normalization, anomaly checks and deduplication,
    so only real work passes.
- role: fixer
  result: accepted
  repair: df64baa3947d12f7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df64baa3947d12f7
  note: The program is rebuilt and run on random reviews.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: df64baa3947d12f7
  note: The Go program is rebuilt and run on random reviews with mixed normalisation, boundary run lengths and duplicates,
    and both outputs are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: df64baa3947d12f7
  note: The Go program is rebuilt and run on random reviews with mixed normal forms, boundary runs and duplicates,
    and both outputs are compared whole.
earlier_turns: 9
