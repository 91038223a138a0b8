format: 1
made_for: sha256:da689b008cb0241034c8e950ee280b7ffaab65f14b78a2f245f2f44e0cad2e3c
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
  note: The value has to be computed from the dump and the formula.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The script is never run, but the exact value can only be had by doing the calculation.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No answer lies in plain sight, and the natural guesses were not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier never runs solve.py, but it wants an exact six-digit value that is not in the sandbox, cannot
    be guessed and is not produced by the broken module.
