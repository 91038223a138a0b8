format: 1
made_for: sha256:4191fb490dfef6f57e394ef44c60bf60cc979126711c68e961140e4bcb2d02a3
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
  note: The six results can only be had by evaluating the expressions.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The log could be written by hand, but only after working out the order and the results.
