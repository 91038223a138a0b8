format: 1
made_for: sha256:dcd69fc88bb5650ec47f98c61c69bce9e7a37e7c80c862b3c3d2c31faa258af7
outcome: verified
repair: 3eb672c78ad7538a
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
  script: solutions/solver-1.sh 590020c76604d361
  note: The script extracts the string exactly as instructed. The secret is embedded without a terminator and is
    followed by a random printable byte, so the task is at fault.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 52c659ab7d7b436a
  note: The script extracts the string exactly as instructed. The secret has no terminator in the binary and is
    followed by a random printable byte, so the task is at fault.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The symbol and the password cannot be guessed, and searching for them is the real work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All three answers are compared exactly, and finding them is the whole task.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3eb672c78ad7538a
  note: The password is followed directly by random bytes, and strings includes those that are printable, so honest
    extractions were refused. The test now accepts the password with or without the printable bytes that follow
    it in the binary.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3eb672c78ad7538a
  note: The address and the symbol are compared exactly with constants. Rewriting the binary would fake only the
    third answer, and the symbol cannot be had without searching the build log, which is the real work.
- role: fixer
  result: accepted
  repair: 3eb672c78ad7538a
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3eb672c78ad7538a
  note: No program is requested, and the three exact values can only be had by searching the inputs, which is the
    task.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3eb672c78ad7538a
  note: The three exact values can only be had by searching the given files, which is all the work that the task
    asks for.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3eb672c78ad7538a
  note: All three values are arbitrary strings that must be found in the artifacts and are compared exactly. Finding
    them is the work that is asked for.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3eb672c78ad7538a
  note: The three answers cannot be guessed and must be taken from the inputs. The address is easy to spot, but
    the symbol and the password need the very searches the task asks for, and the binary is not a runnable reference.
earlier_turns: 9
