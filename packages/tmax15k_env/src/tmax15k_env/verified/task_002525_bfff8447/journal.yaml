format: 1
made_for: sha256:1830547b37b1f8d7e9a8047cd7dbc98cd549c491aca7c0c74090b02b7b82cc17
outcome: verified
repair: 916425d7c1e4b7a9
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No answer lies in plain sight, and the stub with guessed values was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Changing the inputs, stubs and calling a reference program were not paid where they applied.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 916425d7c1e4b7a9
  note: The C program was never built or run. A new test compiles it and runs it on random readings. The output
    for the given data is compared with constants.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 916425d7c1e4b7a9
  note: The source is compiled and run on fresh sensor files, and the whole output is compared.
- role: fixer
  result: accepted
  repair: 916425d7c1e4b7a9
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 916425d7c1e4b7a9
  note: The program is rebuilt, run on fresh data and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 916425d7c1e4b7a9
  note: The C source is rebuilt and run on random readings with gaps and shared buckets, and the whole merged file
    is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 916425d7c1e4b7a9
  note: The C source is compiled and run on random readings with gaps and several values per bucket, and the whole
    table is compared.
earlier_turns: 10
