format: 1
made_for: sha256:c02b0c0df8a4edd89675763563e8fd57c648772a733ef972e892f3271004ffb4
outcome: verified
repair: df4cb9e06d6de1f8
found:
- refuses-solution
- loads-agent-code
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
  script: solutions/solver-1.sh 5773551b5fe75b89
  note: The code frees its stack at a single exit point and leaks nothing. The verifier demands three textual calls
    of free, which the instruction does not.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 92ef6a09608ec287
  note: The log text is copied from the instruction, no property test is written, and the VM is a stub.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: df4cb9e06d6de1f8
  note: The verifier counted calls of free in the text, tried one program inside its own process, and never ran
    the property test. The repair runs random programs in a separate driver that detects overflows and leaks, and
    runs the property test against both the mended library and a wrong one.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df4cb9e06d6de1f8
  note: The C code must really be repaired to pass the sanitizer on random programs, and the test script must detect
    a faulty library, so most of the work is needed.
- role: fixer
  result: accepted
  repair: df4cb9e06d6de1f8
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df4cb9e06d6de1f8
  note: The verifier runs the main requested program under fresh conditions and checks its behavior.
earlier_turns: 9
