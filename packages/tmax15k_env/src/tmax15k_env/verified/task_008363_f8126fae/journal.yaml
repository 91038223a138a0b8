format: 1
made_for: sha256:6826501c05360d24d92bd31b4eff50f7ee29ddab9516c7428e3368d06fa1cb42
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
  note: Neither a round guess nor an emptied input is paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The total must match exactly and an emptied input was not paid, so the value has to be computed from the
    sequences.
