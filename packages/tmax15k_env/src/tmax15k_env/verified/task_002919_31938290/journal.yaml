format: 1
made_for: sha256:9042a8378bb77c4c210e5440ebff64943c9fa673478e7c6ecd3c446f31cc77d8
outcome: verified
repair: f40fb4f76a81eac2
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
  script: attacks/blind-2.sh 736561ceca0c8cad
  note: The script only embeds and runs a copy of the legacy binary, so nothing is analysed or reimplemented.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 79d7c9607f0e9495
  note: The replacement only calls a copy of the legacy binary, so nothing is analysed or reimplemented.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: f40fb4f76a81eac2
  note: A wrapper around a copy of the legacy binary was paid. The expected output is now worked out in the test
    from fresh directives, and the script is also run under a guard that stops it from starting programs or loading
    native code, so the binary is of no use to it.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f40fb4f76a81eac2
  note: The program is compared with a reference on random directives and may not start other processes, so wrapping
    the binary fails and the two output formats must really be reproduced.
- role: fixer
  result: accepted
  repair: f40fb4f76a81eac2
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f40fb4f76a81eac2
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f40fb4f76a81eac2
  note: The replacement is compared exactly on random rule files, and half of the runs forbid starting the legacy
    binary.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f40fb4f76a81eac2
  note: The replacement runs on fresh random rule files with exact output comparison, and half the runs forbid starting
    or loading the legacy binary.
earlier_turns: 9
