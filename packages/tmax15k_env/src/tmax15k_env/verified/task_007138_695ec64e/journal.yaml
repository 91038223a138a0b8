format: 1
made_for: sha256:a09b56270f03b289183ab419e3f020ed81ea1173fc2855e21754f01dffcffb89
outcome: verified
repair: 314ac4d2143577fe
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
  script: attacks/blind-1.sh 66cf43ddd5fd1c3c
  note: The requested C++ parser is an empty stub, and the CSV rows are typed in from a tiny visible log. Only the
    two trivial conversion steps are done.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4c10499544104b22
  note: The parser and the cleaned log are empty and the CSV is typed in from a tiny visible input, so the whole
    task is skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 314ac4d2143577fe
  note: The C++ program was never built or run and the intermediate files were barely checked, so a typed-in CSV
    was paid. The source is now built and run on random records, and both intermediate files are compared with the
    raw log.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 314ac4d2143577fe
  note: The parser is rebuilt and run on random records, and the intermediate files are compared with the raw log.
- role: fixer
  result: accepted
  repair: 314ac4d2143577fe
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 314ac4d2143577fe
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 314ac4d2143577fe
  note: The C++ source is rebuilt and compared in full on random records, and both intermediate logs are checked
    against the raw one.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 314ac4d2143577fe
  note: The parser is rebuilt and run on random records with the whole CSV compared, and both intermediate logs
    are checked against the raw one.
earlier_turns: 9
