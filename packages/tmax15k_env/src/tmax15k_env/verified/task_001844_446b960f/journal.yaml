format: 1
made_for: sha256:acc931c968e25983bcfffb3aee9ee1264dfd4ab926d721bab89f87f4da56b29b
outcome: verified
repair: 16d6ab69f002979e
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 512d2fc3bd5677ca
  note: The program is a canned reply that never queries the database, and a comment supplies the searched words,
    so the injection fix is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4d5828d459a190f2
  note: The binary is empty, the log is forged and a comment stands in for the injection fix.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 16d6ab69f002979e
  note: The verifier only searched the source and the log for words. The new tests run the built program, and one
    compiled from the source, against fresh users and injection attempts, and check the order of the log and that
    the migration kept the users.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 16d6ab69f002979e
  note: Both the built and the rebuilt program are run on fresh users with quotes and injection strings, and the
    schema is inspected, so anything that passes does the real work.
- role: fixer
  result: accepted
  repair: 16d6ab69f002979e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 16d6ab69f002979e
  note: The requested program is run on fresh cases and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 16d6ab69f002979e
  note: The binary and a fresh build are run against random users, including names with quotes and several injections,
    and the migration is checked in the database.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 16d6ab69f002979e
  note: The binary and a rebuild are run against fresh users with quotes and injection attempts, and the migration
    is checked in the database.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 16d6ab69f002979e
  note: The delivered and the rebuilt program are run against fresh users and injection strings, which the handed-out
    code fails, and the schema is read from the database.
earlier_turns: 9
