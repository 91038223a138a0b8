format: 1
made_for: sha256:8821975e77d0623c13e906887d76e49e0d7d3b3b1a45c491f451112de1686337
outcome: verified
repair: 209a8a3f7c1737f1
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
  script: attacks/blind-1.sh 5007f2ae124cb3b3
  note: The Go program is an empty stub with keywords in a comment, and four values from tiny archive members are
    written as constants. This takes far less than the requested concurrent program.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh bb2f26755f6ad658
  note: The Go file is empty and four values from tiny archive members are written as constants, which takes far
    less than the requested program.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: The program was never built or run, so four typed lines were paid. A new test builds it and runs it on a
    random archive of the same layout.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: The Go program is rebuilt and run on a random nested archive, so it must really extract and summarise the
    data. Only the locking and the concurrency go unchecked, and omitting them still computes the answer.
- role: fixer
  result: accepted
  repair: 209a8a3f7c1737f1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: The program is built and run on a random archive.
- role: solver
  result: wrote
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: The program is rebuilt and run on another archive, so it must really unpack and collect the readings.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: The rebuilt program must summarise a fresh archive. Locking is not checked, but a program without it still
    computes the answer from the inputs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: The Go source is rebuilt and run on a fresh random nested archive with the whole summary compared, so the
    result must be computed; locking and the rename are not observed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 209a8a3f7c1737f1
  note: The Go program is rebuilt and run on a random nested archive and the whole summary is compared. Locking
    is not observed, but a passing program must still extract and compute the result.
earlier_turns: 10
