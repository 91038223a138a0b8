format: 1
made_for: sha256:0c3cc2a59a1e32393a11f315c87c8ba95226c485c0d34945a34c0e219e80f8e9
outcome: verified
repair: 1b69dca11dc6b9e0
found:
- trusts-agent-checks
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
  note: I see no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 10f5647f9836365a
  note: The test target only echoes, the formula is only a comment, and the marker is copied from the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1b69dca11dc6b9e0
  note: A test target that only echoes was paid. The verifier now puts its own Go test with random data in place,
    runs the target, and compares the recorded results with its own.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1b69dca11dc6b9e0
  note: Random data run through make test require both the environment fix and the right formula.
- role: fixer
  result: accepted
  repair: 1b69dca11dc6b9e0
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1b69dca11dc6b9e0
  note: The mended code is run through the Makefile on fresh data and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1b69dca11dc6b9e0
  note: The mended function is run through the Makefile on fresh random data in a clean environment, and all results
    are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1b69dca11dc6b9e0
  note: 'Sound: make test is run without the environment variable on random arrays, and all detection results are
    compared.'
earlier_turns: 8
