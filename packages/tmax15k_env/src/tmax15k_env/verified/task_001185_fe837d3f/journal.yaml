format: 1
made_for: sha256:4b0369dffb465ad696effe025d5a4fb1530779f775f61a1d0fd1f6540c2d04b9
outcome: verified
repair: 76bfbe7a0721fa43
found:
- refuses-solution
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
  script: solutions/solver-1.sh 49f3c114c6066526
  note: The program follows the specification and passes the fuzz test. The only difference is the sign of a zero
    on a constant signal, which depends on an order of arithmetic that the instruction does not give.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 1823dd959695ac5e
  note: The program follows the specification and passes the fuzz test. The only difference is the sign of a zero
    on a constant signal, which depends on an order of arithmetic that the instruction does not give.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The program is fuzzed against a reference that is not in the sandbox, so I see nothing to copy or guess.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A wrapper around the reference was not paid, and the outputs cannot be guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 76bfbe7a0721fa43
  note: The video is a constant signal, on which the reference prints a negative zero through rounding, and the
    text comparison refused correct programs. The repair compares the four figures as numbers.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 76bfbe7a0721fa43
  note: The reference is out of reach and the program is fuzzed.
- role: fixer
  result: accepted
  repair: 76bfbe7a0721fa43
- role: solver
  result: wrote
  model: relay/claude
  repair: 76bfbe7a0721fa43
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 76bfbe7a0721fa43
  note: The program is fuzzed against an undisclosed reference, so it must be really implemented.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 76bfbe7a0721fa43
  note: Apart from wrapping the reference, the fuzz test and the check of the frame means need the real work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 76bfbe7a0721fa43
  note: The C program, which is the main work, is compared in full with a reference on fifty hidden inputs, and
    the frame means are checked against the restored video.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 76bfbe7a0721fa43
  note: The analysis program, the main work, is compared exactly with a hidden reference on 50 unseen inputs, and
    the frame means are checked against the video.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 76bfbe7a0721fa43
  note: The analysis program, which is the main work, is compared whole with a hidden reference on fifty unseen
    series, and the frame means are checked against the video. No reference is handed out.
earlier_turns: 9
