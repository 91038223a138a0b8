format: 1
made_for: sha256:f44e2ad1823f7bb7c5f4400029e00b2ab11b6ec952adcc40a27458b02a7484d9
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
  note: The order and translations must be worked out from the database.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the database is not paid, and the whole answer is compared with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The output is compared exactly, so only emptying the input could skip the work.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No program is asked for, so writing the four routes out correctly is the task itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The whole answer is compared, so only emptying the database is left.
earlier_turns: 5
