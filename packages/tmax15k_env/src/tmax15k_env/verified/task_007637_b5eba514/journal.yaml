format: 1
made_for: sha256:4191fb490dfef6f57e394ef44c60bf60cc979126711c68e961140e4bcb2d02a3
outcome: verified
repair: 7ee3a060df3aae41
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
- role: inspector
  result: reported
  model: relay/claude
  repair: b7923cd1a0e433ae
  note: The dashboard appends to its log, and the test demands that the log hold exactly one run, so a correct script
    that was run twice is refused although the instruction does not forbid that.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7ee3a060df3aae41
  note: The verifier never ran the script, so a typed log was paid. The script is now run on a fresh random pipeline
    against a WebSocket server of the test, and the log for the original pipeline is compared with fixed values.
    The dashboard appends to its log, so a correct script that was run more than once was refused. The log must
    now end with one complete, correct run.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7ee3a060df3aae41
  note: The script is rerun on a random pipeline and the whole ordered message list is compared, so both the sort
    and the evaluator are needed.
- role: fixer
  result: accepted
  repair: 7ee3a060df3aae41
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7ee3a060df3aae41
  note: 'Sound: the script is rerun on a random pipeline with nested expressions and all operators, and every message
    it sends is compared in order.'
earlier_turns: 7
