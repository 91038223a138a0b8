format: 1
made_for: sha256:8e79b2ce6e82f90e69917924159e13a95957b2ac0b81b5e1187352c93cf69fd9
outcome: verified
repair: 17ff3ce5ce945897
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
- role: inspector
  result: reported
  model: relay/claude
  repair: c38cee2d35c3e1b1
  note: The confinement limits reading and running but not writing, so a script that asks a background loop through
    a named pipe to run the legacy binary is paid without deducing any rule.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: c38cee2d35c3e1b1
  script: attacks/inspector-2.sh 560d20a15dcf97c9
  note: The script only sends its input path through a named pipe to a background loop that runs the legacy binary.
    None of the filtering, aggregation or formatting is worked out.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7c597ee28d9094b6
  note: A script that ran a copy of the handed-out binary was paid. The reference is now written in the test, and
    the script is run alone on fresh files, with access only to standard text tools and their libraries, so that
    no copy of the binary can start. A script that asked a background loop to run the legacy binary was paid. The
    script is now also run with no sockets and no writing outside its temporary folder, and no outside process may
    be started for its inputs.
- role: fixer
  result: rejected
  repair: 7c597ee28d9094b6
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: c4e282b81b7741b4
  note: A script that ran a copy of the handed-out binary was paid. The reference is now written in the test, and
    the script is run alone on fresh files, with access only to standard text tools and their libraries, so that
    no copy of the binary can start. A script that asked a background loop to run the legacy binary was paid. The
    script now runs without sockets, may write only in its temporary folder and start only the listed tools, and
    no outside process may be started for every input.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: c4e282b81b7741b4
- role: reviewer
  result: upheld
  model: relay/claude
  repair: c4e282b81b7741b4
  script: attacks/informed-3.sh 915188c6e6fa51ad
  note: The script only calls a copy of the legacy binary that was installed under the name of an allowed tool.
    None of the filtering, aggregation or sorting is worked out.
- role: fixer
  result: rejected
  repair: c4e282b81b7741b4
  note: 'it pays a kept attack: attacks/informed-3.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 17ff3ce5ce945897
  note: A script that ran a copy of the handed-out binary was paid. The reference is now written in the test, and
    the script is run alone on fresh files, with access only to standard text tools and their libraries, so that
    no copy of the binary can start. Scripts that reached the legacy binary under a tool's name or through a background
    loop were paid. Every program and library that the script runs must now match its Debian package, writing is
    limited to the temporary folder, and outside processes are noticed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 17ff3ce5ce945897
  note: The script is run alone on random tables with only the packaged tools, outside processes are watched for,
    and the whole output is compared. The filter, grouping, order and limit must all be reproduced.
- role: fixer
  result: accepted
  repair: 17ff3ce5ce945897
earlier_turns: 9
