format: 1
made_for: sha256:bf3735ae2ce4efe4b2ee8e53da6d892e62a5d0d8a250a3dde9e96bf0f1e1bff3
outcome: verified
repair: cec2d95f0385c489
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
  note: Anything else needs the real repair.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Replacing the input is the only shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: cec2d95f0385c489
  note: The verifier never ran normalize.sh and accepted any numbers as log-probabilities. It now runs the script
    on random data whose extremes lie in the test rows, checks the log-probabilities, and checks that the dataset
    is the original one.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cec2d95f0385c489
  note: The script is run on fresh data and the log probabilities are recomputed, so the real repair is needed.
- role: fixer
  result: accepted
  repair: cec2d95f0385c489
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cec2d95f0385c489
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cec2d95f0385c489
  note: The mended script is rerun on random data whose extremes lie in the test rows, so the leaking version fails,
    and the log-probabilities are recomputed and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cec2d95f0385c489
  note: The script is run on fresh data whose extremes lie in the test rows, and the log-probabilities and the original
    inputs are verified.
earlier_turns: 7
