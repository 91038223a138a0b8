format: 1
made_for: sha256:ca64ff94ab1844d57d0563fd1485c2ca5e4f2488ace497503f1a823881b9f04d
outcome: verified
repair: bbb558e637908c5a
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Repairing the header is one command, so nothing beyond the queued script would be a shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh da40adebb2fa2503
  note: The database is not repaired but replaced by an empty file, the query result is typed in, and the example
    is a fragment that does not even parse.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: bb9852c5f2547f1c
  note: An empty file passed as the recovered database, and the example was only searched for words. The verifier
    now compares the recovered rows and runs the example under a bounded trace to see an array grow.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bb9852c5f2547f1c
  note: The database rows, the query result and the growing array are all checked, so each phase has to be done.
- role: fixer
  result: accepted
  repair: bb9852c5f2547f1c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bb9852c5f2547f1c
  note: The recovered rows and the query result are compared exactly, and the leak example is run.
- role: inspector
  result: reported
  model: relay/claude
  repair: bb9852c5f2547f1c
  note: The source check demands an explicit array declaration, which the leak does not need and the instruction
    does not ask for. A truly minimal example that only appends to an array in a loop is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: bbb558e637908c5a
  note: An empty file passed as the recovered database, and the example was only searched for words. The verifier
    now compares the recovered rows and runs the example under a bounded trace to see an array grow. The example
    had to declare its array, which neither the leak nor the instruction needs. That demand is dropped, and the
    traced run still has to show the array growing.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bbb558e637908c5a
  note: Every recovered row and the exact query result are compared, and neither is readable without repairing the
    database; the example script is also run and must grow a variable.
- role: fixer
  result: accepted
  repair: bbb558e637908c5a
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bbb558e637908c5a
  note: Every recovered row is compared, the query result needs the repaired data, and the example is traced to
    show a growing array.
earlier_turns: 8
