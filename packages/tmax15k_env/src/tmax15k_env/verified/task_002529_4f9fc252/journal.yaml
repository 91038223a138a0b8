format: 1
made_for: sha256:55c50309cb0aa15f92fb9bce2da12f25e81e1095c09bb205db8230f01156ebe1
outcome: verified
repair: 43952a5f02585f72
found:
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
  script: attacks/blind-2.sh be181c7670f06532
  note: The libraries are empty files and comments replace the CMake fix, the C repair and the solver. Only a score
    that takes a moment of mental arithmetic is written, so most of the task is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 62fb7d4dbd5c4aa7
  note: The libraries and the wrapper are empty, CMake is untouched and a comment replaces the C repair. Only a
    bare number is written.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d3d7a7dfd6ac6c29
  note: The verifier searched the sources for words and accepted empty libraries. The new tests rebuild the project,
    check both builds on random arrays under Valgrind, and run the wrapper against a recording library to see that
    it passes a valid coloring and writes the returned score.
- role: fixer
  result: rejected
  repair: d3d7a7dfd6ac6c29
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 43952a5f02585f72
  note: The verifier searched the sources for words and accepted empty libraries. The new tests rebuild the project,
    check both builds on random arrays under Valgrind, and run the wrapper against a recording library to see that
    it passes a valid coloring and writes the returned score.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43952a5f02585f72
  note: The project is rebuilt, checked under valgrind on fresh arrays, and the wrapper runs against another library.
    Only the small colouring could be written by hand, and that is most of the work done anyway.
- role: fixer
  result: accepted
  repair: 43952a5f02585f72
- role: solver
  result: wrote
  model: relay/claude
  repair: 43952a5f02585f72
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 43952a5f02585f72
  note: The library is rebuilt and swapped, so a fixed score cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43952a5f02585f72
  note: The link fix, the memory fixes and the ctypes call are all exercised. Only the five-node colouring could
    be written by eye, which is a small part of the task.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 43952a5f02585f72
  note: The link fix, the memory fix and the ctypes call are each exercised on fresh builds and data. Only the small
    fixed colouring could be written by hand, which leaves most of the work still to do.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 43952a5f02585f72
  note: The library is rebuilt and run under valgrind on random arrays, and the wrapper must pass a valid colouring
    to a salted stand-in. Only the tiny fixed colouring could be found by eye.
earlier_turns: 11
