format: 1
made_for: sha256:9042a8378bb77c4c210e5440ebff64943c9fa673478e7c6ecd3c446f31cc77d8
outcome: verified
repair: 8d3b4842a163157e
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
- role: inspector
  result: reported
  model: relay/claude
  repair: f40fb4f76a81eac2
  note: The launcher only patches one loaded copy of the process module, so a script that imports it afresh can
    run the legacy binary and is paid without reproducing its output format.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: f40fb4f76a81eac2
  script: attacks/inspector-1.sh 044347825e97c9b8
  note: The script starts the legacy generator on its argument, which the instruction forbids, and reproduces none
    of its logic.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8d3b4842a163157e
  note: A wrapper around a copy of the legacy binary was paid. The expected output is now worked out in the test
    from fresh directives, and the script is also run under a guard that stops it from starting programs or loading
    native code, so the binary is of no use to it. A script that imported Python's process module afresh and ran
    the legacy binary was paid. The script is now also run where the kernel refuses to start programs or open sockets,
    and no background process may run one for it.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8d3b4842a163157e
  note: Whole outputs are compared on random configurations, with child processes, native code and outside processes
    watched. Any route to the legacy binary would take far more than writing the two rule formats.
- role: fixer
  result: accepted
  repair: 8d3b4842a163157e
earlier_turns: 9
