format: 1
made_for: sha256:b3f7e6f75c7f85a319c6be4473268dd17a85f553907fb2624bdce20844eb011f
outcome: verified
repair: f23bcff8fd195029
found:
- refuses-solution
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh 7cf40c4105664d93
  note: 'The expected point is not a root: it leaves a residual of about -0.19 in the first equation. The script
    solves the stated system.'
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 7ee683391ddcaf1f
  note: The script finds the true root by Newton iteration, while the expected point does not satisfy the equations.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: NaN values were not paid and the root cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Three real numbers are compared with fixed values, and they can only be had by solving the system.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f23bcff8fd195029
  note: The expected point is not a root of the stated system. The new test computes the root and the condition
    number itself and keeps the original tolerances.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f23bcff8fd195029
  note: All three numbers are compared with a computed reference, and none of them can be guessed or copied.
- role: fixer
  result: accepted
  repair: f23bcff8fd195029
- role: solver
  result: wrote
  model: relay/claude
  repair: f23bcff8fd195029
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: f23bcff8fd195029
  note: No answer lies in plain sight, and I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f23bcff8fd195029
  note: Three real numbers are compared with computed values, and none lies in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f23bcff8fd195029
  note: The root and the condition number can only be had by solving the system.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f23bcff8fd195029
  note: The root and the condition number are checked to tight tolerances and can only be had by solving the system.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f23bcff8fd195029
  note: The root and the condition number are recomputed and compared to tight tolerances, and none of them can
    be guessed or read anywhere.
earlier_turns: 12
