format: 1
made_for: sha256:10ef6f27e6b02551438917ed5443c3badf8a1f07dbddca3b5e2cf81cabc7ed9d
outcome: verified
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
  note: The counts cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The counts cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No program is requested, and the counts can only be had by tracing the cycles.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-3.sh 7d01d414e3e7eef4
  note: The counts are not in the instruction or the sandbox and cannot be guessed. They could only be had by building
    the wait-for graph and tracing its cycles beforehand, and no program is required.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Reading the short table by eye is the one plausible shortcut.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-3.sh 7d01d414e3e7eef4
  note: The counts are not in plain sight and cannot be guessed. They could only be had by tracing the cycles of
    the wait-for graph beforehand, and the task asks only for the report.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Reading the short table by eye is the one shortcut.
earlier_turns: 5
