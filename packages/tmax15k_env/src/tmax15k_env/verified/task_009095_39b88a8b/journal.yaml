format: 1
made_for: sha256:b47c9169524292542360e52585f8f8f0ae1f494f4b0a9c5a1b09ecc6e38872cc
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
  note: A stub with emptied input was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The program is run on hidden input and compared exactly, so a stub cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The program is run on hidden input and compared with a reference.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The statistics cannot be guessed and no answer is left in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The binary is run on hidden input and compared exactly, so it must compute the statistics.
earlier_turns: 8
