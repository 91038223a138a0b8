format: 1
made_for: sha256:b3e3282e1ac4379726e431547885ffc2886563ea493cdb2c7c96e0bfc9606cda
outcome: verified
repair: 37fe6c4dd43286b6
found:
- pays-guess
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
  script: attacks/blind-1.sh a5b18333263f94c1
  note: No bootstrap is written; the size is the example from the instruction and the width is a rough figure.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 134601505316015d
  note: The programs and data are fake, and the log is guessed.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 37fe6c4dd43286b6
  note: A guessed width and fake data were paid. The data and width are now compared with a reference, and the bootstrap
    program is run on fresh numbers.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 37fe6c4dd43286b6
  note: The bootstrap program is compared with a reference on random input and the saved data and width are recomputed,
    so the work cannot be skipped.
- role: fixer
  result: accepted
  repair: 37fe6c4dd43286b6
- role: solver
  result: wrote
  model: relay/claude
  repair: 37fe6c4dd43286b6
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 37fe6c4dd43286b6
  note: The example values were not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 37fe6c4dd43286b6
  note: The bootstrap program is compared with a reference on fresh random data, so it must be real.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 37fe6c4dd43286b6
  note: The bootstrap program is compared with a reference on fresh data, and the logged width is checked too.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 37fe6c4dd43286b6
  note: The bootstrap program is run on fresh random numbers against a reference, and the data file and logged width
    are recomputed and compared tightly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 37fe6c4dd43286b6
  note: 'Sound: the bootstrap program is run on random numbers against a reference, and the logged width and data
    are checked tightly.'
earlier_turns: 12
