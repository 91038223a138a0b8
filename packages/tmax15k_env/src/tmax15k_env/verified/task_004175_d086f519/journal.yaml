format: 1
made_for: sha256:f44e2ad1823f7bb7c5f4400029e00b2ab11b6ec952adcc40a27458b02a7484d9
outcome: verified
repair: c5f8f7e3a9d0fef7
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
- role: inspector
  result: reported
  model: relay/claude
  note: The expected output is worked out from a database that the agent may empty, so an empty list is paid. The
    four routes also sort into plain id order and no program is rerun, so cycle breaking and sorting can be skipped.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c5f8f7e3a9d0fef7
  note: The expected output came from a database that the agent could empty, and its four routes could be ordered
    by eye. The first output is now checked against the original rows, and the migration program is rerun on random
    databases with several cycles.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c5f8f7e3a9d0fef7
  note: The program is run on random databases with several cycles and the whole output is compared.
- role: fixer
  result: accepted
  repair: c5f8f7e3a9d0fef7
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c5f8f7e3a9d0fef7
  note: The program is run again on three random databases with several disjoint cycles and varied conditions, and
    the whole ordered output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c5f8f7e3a9d0fef7
  note: The migration program is rerun on three random databases with several disjoint cycles and its whole output
    is compared. No reference program is handed out.
earlier_turns: 5
