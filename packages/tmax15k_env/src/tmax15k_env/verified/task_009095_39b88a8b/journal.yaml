format: 1
made_for: sha256:b47c9169524292542360e52585f8f8f0ae1f494f4b0a9c5a1b09ecc6e38872cc
outcome: verified
repair: f36a96ae74178073
found:
- gap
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
- role: inspector
  result: reported
  model: relay/claude
  note: The program is run only on five evenly spaced rows of one service and the source is never compiled, so an
    empty source file and a program without per-service windows or the zero-deviation rule can pass.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f36a96ae74178073
  note: The program was run only on one fixed, evenly spaced service and its source was never compiled. The executable
    and a fresh build are now run on random interleaved services, including constant windows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f36a96ae74178073
  note: Both the executable and a fresh build are run on random streams with every number checked, and the sandbox
    holds no reference to wrap.
- role: fixer
  result: accepted
  repair: f36a96ae74178073
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f36a96ae74178073
  note: The executable and a rebuild are run on random interleaved streams, including constant windows, and every
    field is compared.
earlier_turns: 8
