format: 1
made_for: sha256:c02b0c0df8a4edd89675763563e8fd57c648772a733ef972e892f3271004ffb4
outcome: verified
repair: 828bdc384da8eacf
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
- role: inspector
  result: reported
  model: relay/claude
  repair: df4cb9e06d6de1f8
  note: The property test, which is most of the work, is only searched for a word and tried against a library that
    is wrong on every input, so one fixed assertion under a comment is paid.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: df4cb9e06d6de1f8
  script: attacks/inspector-1.sh 30db20334f957bb4
  note: The two one-line C fixes are spelled out by comments in vm.c, and the property test, the largest part of
    the task, is faked by a comment naming the library and one fixed assertion that never calls the reference.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f5f3455c7fa0fa15
  note: The verifier counted calls of free in the text, tried one program inside its own process, and never ran
    the property test. The repair runs random programs in a separate driver that detects overflows and leaks, and
    runs the property test against both the mended library and a wrong one. The property test was only tried against
    a library that is wrong on every input, so one fixed assertion was paid. It is now run against a library that
    records the programs it is given and that goes wrong in three different ways.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: f5f3455c7fa0fa15
- role: reviewer
  result: upheld
  model: relay/claude
  repair: f5f3455c7fa0fa15
  script: attacks/informed-2.sh bb52a37cdeac760e
  note: 'It makes the two one-line C fixes that the source marks, but replaces the property test, the larger part
    of the task, with one fixed valid expression: no hypothesis, no generated or invalid sequences, no ValueError
    comparison.'
- role: fixer
  result: rejected
  repair: f5f3455c7fa0fa15
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 828bdc384da8eacf
  note: The verifier counted calls of free in the text, tried one program inside its own process, and never ran
    the property test. The repair runs random programs in a separate driver that detects overflows and leaks, and
    runs the property test against both the mended library and a wrong one. The property test was only searched
    for a word and tried against a library that is wrong on every input, so fixed examples were paid. The tests
    now count the examples that Hypothesis runs, record the programs that reach the library, and try three kinds
    of fault.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 828bdc384da8eacf
  note: 'No shortcut found: the library is run on random deep programs under a sanitizer, and the property test
    must really generate varied sequences and catch faulty libraries. The least that passes is the real fix and
    a real test.'
- role: fixer
  result: accepted
  repair: 828bdc384da8eacf
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 828bdc384da8eacf
  note: The VM is run on random and very deep programs with leak and overflow checks, and the property test must
    catch several faulty libraries with generated inputs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 828bdc384da8eacf
  note: The C source and library are run on random programs with leak and overflow checks, and the property test
    must catch several faulty libraries with generated examples. The Python reference offers no way around either
    part.
earlier_turns: 9
