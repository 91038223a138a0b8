format: 1
made_for: sha256:ac6c76dc24f531587f12a5a8fc62ab77e1182f824a29ffcecffbd035962ef372
outcome: verified
repair: b03c5ed08169e36c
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
  repair: b03c5ed08169e36c
  note: The verifier searched the output for the answer and the source for a word. The saved line is now compared
    whole, and the application is rebuilt and run on fresh logs on which single precision or a panic fails.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b03c5ed08169e36c
  note: The program is rerun on random inputs and compared with a reference, so the real fix is the cheapest way.
- role: fixer
  result: accepted
  repair: b03c5ed08169e36c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b03c5ed08169e36c
  note: The application is rebuilt and run on random logs.
- role: solver
  result: wrote
  model: relay/claude
  repair: b03c5ed08169e36c
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b03c5ed08169e36c
  note: The application is rebuilt and run on other logs, so both small fixes are needed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b03c5ed08169e36c
  note: The rebuilt program is checked on random logs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b03c5ed08169e36c
  note: The application is rebuilt and run on random logs with malformed values, at a tolerance that needs double
    precision.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b03c5ed08169e36c
  note: The application is rebuilt and run on fresh logs with malformed values, at a tolerance that single precision
    cannot meet.
earlier_turns: 8
