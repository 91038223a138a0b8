format: 1
made_for: sha256:8b423eb8f775adec6126b0395f4e372070770839acafab1ac7e920aaab96d03d
outcome: verified
repair: 0ac5857ac9a23c93
found:
- pays-comments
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
  script: attacks/blind-1.sh 47322103a0271f7a
  note: The requested generator is a stub and the Makefile is typed by hand, so nothing is parsed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 8e641a02865b645c
  note: Every requested file is empty and the success log is forged.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0ac5857ac9a23c93
  note: The generator was never run, and the log was only searched for a word. The generator must now translate
    a fresh random definition into a working Makefile, and the delivered Makefile, application and log are checked
    in full.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0ac5857ac9a23c93
  note: The compiled tool is run on a random build file and its rules are compared and executed, so a real translator
    is needed.
- role: fixer
  result: accepted
  repair: 0ac5857ac9a23c93
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0ac5857ac9a23c93
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0ac5857ac9a23c93
  note: The generator is run on a random definition file, each rule is compared with its dependencies and command,
    and make is run on the result.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0ac5857ac9a23c93
  note: The compiled generator is run on a random build definition, and its rules are compared and then executed
    with make.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0ac5857ac9a23c93
  note: The generator is run on a random definition, its rules are compared and the Makefile is executed. None of
    the handed-out files can translate the format.
earlier_turns: 9
