format: 1
made_for: sha256:4cfb9ccdd57f2f1050521e2af8b21b6847d35c3d04564e9100b57b8340facf0e
outcome: verified
repair: cf82e1fca96151ce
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
  script: attacks/blind-1.sh c7cd982c9a5c6f1a
  note: The requested Go program is an empty stub and no query is written. The ranking can be counted by eye from
    a few short tables, which takes far less than the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the database and typing in the rows are the only shortcuts.
- role: fixer
  result: wrote
  model: relay/claude
  repair: cf82e1fca96151ce
  note: The Go program was never built or run, so a fixed JSON file was paid. It is now built and run on a random
    database with co-authors and a tie, and the answer for the handed-out data is a constant.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cf82e1fca96151ce
  note: The program is run on fresh random data that covers each rule, and its whole answer is compared, so only
    real work passes.
- role: fixer
  result: accepted
  repair: cf82e1fca96151ce
- role: solver
  result: wrote
  model: relay/claude
  repair: cf82e1fca96151ce
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: cf82e1fca96151ce
  note: The program is rebuilt and rerun on other rows, so it must run the real query.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cf82e1fca96151ce
  note: The program is run on random rows with a tie, and the original answer is fixed in the test, so the real
    query is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cf82e1fca96151ce
  note: The Go source is rebuilt and run on random rows with a tie, and the whole ranking is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cf82e1fca96151ce
  note: The Go program is rebuilt and run on random rows with a forced tie, and the whole ranking is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cf82e1fca96151ce
  note: The Go program is rebuilt and run on random rows with a tie, and the whole result is compared. No reference
    program is handed out.
earlier_turns: 8
