format: 1
made_for: sha256:794cc205630bd78fb12426a7c78117187371bf44db44ac7b0d02f0e22ed93c5c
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
  note: No further shortcut is apparent.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The checked value is exact and must be computed from the input.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: With the input intact, the vector and its norm cannot be guessed.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The coefficients cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The vector and the norm are both compared with computed values and cannot be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The whole vector and its norm are compared with values computed from the protected input, and cannot be
    guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The whole coefficient vector is compared with one computed from the protected input, and it cannot be had
    without solving the regression.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A placeholder vector is refused, and the coefficients are neither stored in the input nor guessable.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Zero and empty vectors are refused; the coefficients and norm are compared with a recomputed solution.
earlier_turns: 5
