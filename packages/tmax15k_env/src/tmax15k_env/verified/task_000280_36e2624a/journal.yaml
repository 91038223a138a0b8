format: 1
made_for: sha256:2623f7abb81d387602a49a84418fc09afc8cd7510571fdcf3d55b4d222d68ddf
outcome: verified
repair: c724550b45377ad5
found:
- pays-guess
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
  script: attacks/blind-1.sh 4fd42009b7d80906
  note: The C program is a stub, and the summary is copied from the example in the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0b7d4e3dc4b7efd3
  note: The program is only a comment, and the summary is the example in the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c724550b45377ad5
  note: The expected summary was the example in the instruction, and the program was never run. A new test runs
    it on a random audit log and new configuration files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c724550b45377ad5
  note: The binary is run on a random log with random files, so it must parse both.
- role: fixer
  result: accepted
  repair: c724550b45377ad5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c724550b45377ad5
  note: The main requested program is run on fresh data and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c724550b45377ad5
  note: 'Sound: the compiled analyzer is run on a random log and random configuration files, and the whole summary
    is compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c724550b45377ad5
  note: The analyzer is run on a random log with every action and status pair and new configuration files, and the
    whole summary is compared.
earlier_turns: 9
