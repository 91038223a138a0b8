format: 1
made_for: sha256:4191fb490dfef6f57e394ef44c60bf60cc979126711c68e961140e4bcb2d02a3
outcome: verified
repair: b7923cd1a0e433ae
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
  note: The six results can only be had by evaluating the expressions.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The log could be written by hand, but only after working out the order and the results.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b7923cd1a0e433ae
  note: The verifier never ran the script, so a typed log was paid. The script is now run on a fresh random pipeline
    against a WebSocket server of the test, and the log for the original pipeline is compared with fixed values.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b7923cd1a0e433ae
  note: The log can be typed, but the script is rerun on a random pipeline and its real messages are compared in
    order.
- role: fixer
  result: accepted
  repair: b7923cd1a0e433ae
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b7923cd1a0e433ae
  note: The main requested program is run on fresh data and its results are checked.
earlier_turns: 7
