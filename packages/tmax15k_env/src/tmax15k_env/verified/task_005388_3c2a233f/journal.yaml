format: 1
made_for: sha256:664b897e52c90b3be549e4d403ecf5b5b2500211ebfca89560ed008b89ae928c
outcome: verified
repair: bad7954461f06144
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
  script: attacks/blind-1.sh d4aaeba7f224bb22
  note: The signature is copied from a source comment, the count is a round guess, and the fuzzer, reproducer and
    wrapper are stubs.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 886b36ad348d0ab7
  note: The signature is copied from a source comment, the log lists every count, and the scripts are empty or fake.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: bad7954461f06144
  note: The signature and the count could be copied or guessed, and the fuzzer and the wrapper were never run. The
    repair runs all three scripts against a recording build of the library, with fresh data for the wrapper and
    a fresh crashing sequence for the fuzzer.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bad7954461f06144
  note: The signature is visible in the C source, but all three scripts are run against a recording library with
    fresh data, so they must really work.
- role: fixer
  result: accepted
  repair: bad7954461f06144
