format: 1
made_for: sha256:2e1c9d6bb261f8ebd7427b017b0f1afb15d0b33851716acdf8dbf3ba443d6c44
outcome: verified
repair: 1eca50afb9bf5b00
found:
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
  repair: 1eca50afb9bf5b00
  note: The verifier never ran analyze.sh, so an empty script was paid. An added test runs it on two random graphs,
    one with a single highest degree and one with a tie.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1eca50afb9bf5b00
  note: The script runs on fresh graphs with and without ties, so the degrees have to be counted.
- role: fixer
  result: accepted
  repair: 1eca50afb9bf5b00
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1eca50afb9bf5b00
  note: The script is checked on fresh graphs with and without ties.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1eca50afb9bf5b00
  note: The script is rerun on fresh graphs, one with a tie, and the whole line is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1eca50afb9bf5b00
  note: The script is run on fresh graphs, one of them with a tie, and its result is compared exactly.
earlier_turns: 7
