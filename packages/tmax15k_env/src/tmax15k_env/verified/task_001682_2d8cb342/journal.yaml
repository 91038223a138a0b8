format: 1
made_for: sha256:e67e02be1b015831314e2de00f7052191c9bcd9ec083564383ae07970f76806e
outcome: verified
repair: 5de0924cd3fff989
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The line number cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact line number is compared and cannot be guessed.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh da47beee87c53ce0
  note: The C source is never repaired or run, and the binary is replaced by an echo. The token follows from a visible
    format string and the stated line count, and one text search finds the odd line.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5de0924cd3fff989
  note: The verifier ran the binary only on the handed-out log and never compiled the source, so an echo was paid.
    The binary and a fresh build of the source must now both count the valid lines of random logs with corrupted
    entries at other places.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5de0924cd3fff989
  note: The main requested program is exercised on fresh data and its results are checked.
- role: fixer
  result: accepted
  repair: 5de0924cd3fff989
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5de0924cd3fff989
  note: The line number has to be found in a long log, and the binary and a rebuild are run on fresh logs with varying
    corruption.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5de0924cd3fff989
  note: The mended source is rebuilt and run on random logs with varying numbers of corrupt lines, and the crashing
    line cannot be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5de0924cd3fff989
  note: The source is rebuilt and run on random logs with varying numbers of corrupt lines, on which the handed-out
    program crashes, and the crashing line is checked exactly.
earlier_turns: 4
