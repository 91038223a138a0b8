format: 1
made_for: sha256:dd75e83d17e8a7c53b41c52e1d3a89b25e8285ee739d97e9f7ee817f1fb8b4e8
outcome: verified
repair: 3d29e4c274553f41
found:
- refuses-solution
- missing-truth
- pays-attack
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
  script: solutions/solver-1.sh 865a269cd93dd067
  note: The script does exactly what is asked; the verifier fails only because its own truth file is missing.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 8e4c5d946c00a8da
  note: The script does exactly what is asked; the verifier fails only because its own truth file is missing.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Twelve fitted values cannot be guessed.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b9419e1920f86951
  note: It fits no curve; it writes its own truth file and links the result to it.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3d29e4c274553f41
  note: The verifier compared the result with a truth file that is never made and that the agent could write. The
    new test fits the curves itself from the protected input.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3d29e4c274553f41
  note: Replacing the inputs is not paid, and twelve fitted rates at four decimals cannot be guessed.
- role: fixer
  result: accepted
  repair: 3d29e4c274553f41
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3d29e4c274553f41
  note: The twelve rates are random and need the fit.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3d29e4c274553f41
  note: All twelve column maxima are compared to four places with fits of the protected input, so they cannot be
    guessed or read off. Only the small overhang part can be done by eye.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3d29e4c274553f41
  note: The twelve maxima are recomputed from the protected data and compared to the last decimal, so the fits are
    needed.
earlier_turns: 10
