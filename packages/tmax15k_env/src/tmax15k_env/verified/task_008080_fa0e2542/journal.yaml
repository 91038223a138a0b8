format: 1
made_for: sha256:c6e59f51f92ae55addac635de349f7410cdc95b37f9bbcf855005de4a955344e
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No answer lies in the sandbox, and the exact list of cycles needs the real search.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier compares the exact list of three cycles, and the natural guess was refused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The cycles are compared exactly, and the obvious first rows do not give the sorted answer.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The instruction example and the first triangles of the file do not give the answer; it takes a real search
    of the graph for cycles.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier compares the whole list exactly, and it cannot be guessed.
earlier_turns: 8
