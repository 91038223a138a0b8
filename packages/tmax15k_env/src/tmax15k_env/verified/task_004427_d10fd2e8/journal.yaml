format: 1
made_for: sha256:8a72421059fc054fa603b0737df3b8f20d8fc7cb39b04dbc877ce004fb143ca6
outcome: verified
repair: b7e9f693af52f9a1
found:
- stages-answer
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
  note: Neither an empty nor a shrunken database was paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 3a17c11c31fe66ab
  note: The program runs no query; it copies a CSV left by the verifier.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: The verifier left its answer on disk and always used the same graph. It now builds a random graph of the
    same size and keeps the answer in memory.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: The source is compiled and run on a fresh random graph, and all hundred rows are compared with a reference
    held in memory.
- role: fixer
  result: accepted
  repair: b7e9f693af52f9a1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: The source is rebuilt and timed on a random graph, and the whole ranking is compared with one computed independently.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: The source is rebuilt and run on a fresh random graph, and the whole ranking and the time are checked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: A stub with made-up rows is refused, and the program is run on another database, so the query must be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: The program is compiled and compared in full on a fresh random graph, so the scores must be computed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b7e9f693af52f9a1
  note: The source is rebuilt and run on a random graph, and all hundred ids and scores are compared. The handed-out
    binary only generates data and answers no query.
earlier_turns: 8
