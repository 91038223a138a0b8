format: 1
made_for: sha256:eec600c0a76e016e22002e3e334dae0ed5c0163ea342e8e4af80d7c052d9bcd4
outcome: verified
repair: 3d116051862aafb8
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
  script: attacks/blind-1.sh a8f2899684441cda
  note: It copies an example value from the instruction and installs a copy of true instead of repairing the code.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 5fcfd51da7bb5f64
  note: The value is an example from the instruction and the executable is an empty shell script.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 69a8f669526c05d0
  note: Any executable that exited with status 0 was paid, with a guessable value. A new test runs the executable
    and a bounds-checked rebuild on packets inside and outside the range.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 69a8f669526c05d0
  note: The tests run the requested programs on fresh data, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 69a8f669526c05d0
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 69a8f669526c05d0
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: reported
  model: relay/claude
  repair: 69a8f669526c05d0
  note: The instruction asks for the value read into sensor_val and suggests gdb, but struct padding makes the handed-out
    program read a different value from the one stored in the file. Only the stored value is accepted, so the literal
    answer from gdb is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3d116051862aafb8
  note: Any executable that exited with status 0 was paid, with a guessable value. A new test runs the executable
    and a bounds-checked rebuild on packets inside and outside the range. The handed-out program misreads the packet,
    so the value that a debugger shows differs from the one that the test expects. The instruction now says which
    of the two is meant.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3d116051862aafb8
  note: Both the executable and a fresh build are run on random in-range and out-of-range packets with the printed
    index compared, so the layout and bounds fixes must be real.
- role: fixer
  result: accepted
  repair: 3d116051862aafb8
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3d116051862aafb8
  note: The binary and a bounds-checked rebuild run on fresh packets inside and outside the range, so both the layout
    and the bounds must be fixed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3d116051862aafb8
  note: The source is rebuilt with bounds assertions and run on other packets inside and outside the range. The
    stored value can be guessed, but the layout and bounds fixes are checked and the handed-out program fails them.
earlier_turns: 9
