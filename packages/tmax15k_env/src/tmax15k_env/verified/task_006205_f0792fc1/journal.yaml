format: 1
made_for: sha256:8608d7305e401f6ce6f88950e1c7b272c6ef50e9d9266f0cc1e4f18041262571
outcome: verified
repair: 9c8bcace2c533845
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9c8bcace2c533845
  note: The requested tolerance converges before any overflow, and the script was only searched for words. The new
    test runs it with random stricter tolerances, at which both the terms and the accumulator must be wide.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9c8bcace2c533845
  note: The program is rerun on random inputs and compared with a reference, so the real fix is the cheapest way.
- role: fixer
  result: accepted
  repair: 9c8bcace2c533845
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9c8bcace2c533845
  note: The mended script is run with other tolerances and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9c8bcace2c533845
  note: 'Sound: the script is rerun with random tolerances that go past both overflow points, and the report and
    configuration are compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9c8bcace2c533845
  note: The fixed script is run with random tolerances that reach beyond the overflow, and its printed result is
    compared exactly.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 9c8bcace2c533845
  note: Running the broken script unchanged is refused, and the real fix is a single substitution.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9c8bcace2c533845
  note: The script is rerun with random tolerances that reach past the overflow, so it has to be fixed.
earlier_turns: 7
