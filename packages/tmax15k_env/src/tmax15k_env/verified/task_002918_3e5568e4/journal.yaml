format: 1
made_for: sha256:8e79b2ce6e82f90e69917924159e13a95957b2ac0b81b5e1187352c93cf69fd9
outcome: verified
repair: c38cee2d35c3e1b1
found:
- hands-out-oracle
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
  script: attacks/blind-1.sh 7b2a3b9f6098e033
  note: The script only runs a copy of the handed-out binary, so no rule is deduced or rewritten.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f295afa8b61466e7
  note: The script carries the handed-out binary as base64 and runs it, so no rule is deduced or rewritten.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c38cee2d35c3e1b1
  note: A script that ran a copy of the handed-out binary was paid. The reference is now written in the test, and
    the script is run alone on fresh files, with access only to standard text tools and their libraries, so that
    no copy of the binary can start.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c38cee2d35c3e1b1
  note: A size-limited copy of the script runs confined on random files and is compared with a reference in the
    test, so the binary cannot be wrapped and the rules must be implemented.
- role: fixer
  result: accepted
  repair: c38cee2d35c3e1b1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c38cee2d35c3e1b1
  note: The script is confined and compared exactly on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c38cee2d35c3e1b1
  note: The script is run confined on random files and its output is compared byte for byte.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c38cee2d35c3e1b1
  note: The script runs confined on fresh random files that exercise both filters, the ordering, the limit and empty
    input, and its whole output is compared.
earlier_turns: 9
