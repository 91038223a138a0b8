format: 1
made_for: sha256:664b897e52c90b3be549e4d403ecf5b5b2500211ebfca89560ed008b89ae928c
outcome: verified
repair: 8144b69b34083b04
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
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bad7954461f06144
  note: All three scripts are run against an instrumented library with fresh data.
- role: solver
  result: wrote
  model: relay/claude
  repair: bad7954461f06144
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: bad7954461f06144
  note: Anything else needs a working fuzzer, which is the main work.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: bad7954461f06144
  script: attacks/informed-2.sh dbefd3f2a2f914cb
  note: The signature is copied from a source comment, and the fuzzer searches the library file for the constant
    and calls the library only after printing it. Isolating the crash by fuzzing, which is the central work, is
    skipped; what remains is two one-line edits.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: bad7954461f06144
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8144b69b34083b04
  note: The fuzzer and the wrapper were never run, and a test build that holds the crashing sequence as a constant
    lets a fuzzer look it up. All three scripts now run against a recording build that holds the sequence only in
    scrambled form. The sequence is an ordinary part of random data, and the fuzzer must narrow it down to four
    bytes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8144b69b34083b04
  note: All three scripts run against a recording library with a hashed random signature, and listing many candidates
    is refused, so they must do the real work.
- role: fixer
  result: accepted
  repair: 8144b69b34083b04
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8144b69b34083b04
  note: 'Sound: all three scripts are run against a recording library, and the fuzzer must isolate a random sequence
    that only crashes reveal.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8144b69b34083b04
  note: All three scripts are run against recording builds of the library, and the fuzzer must isolate a random
    sequence that only calls can reveal.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8144b69b34083b04
  note: All three scripts are rerun against recording builds of the library, and the fuzzer must isolate a fresh
    random sequence. Guessing the signature leaves the fuzzer and the wrapper still to be written.
earlier_turns: 10
