format: 1
made_for: sha256:90b333e71950f850b37ea657d012767755758998764af7d4e62ff1429009d6e2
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
  note: The root needs the real computation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every Newton step is compared, and replacing the inputs is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The convergence log cannot be guessed without running the iteration.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The root cannot be had without solving the equation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every Newton step is compared with a computed value, and shrinking the inputs was already tried.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The sequence length, the sum, the root and every Newton step are compared with values worked out from protected
    inputs, so the solver must really be run. Plain summation would pass too, but that still computes the answer.
earlier_turns: 5
