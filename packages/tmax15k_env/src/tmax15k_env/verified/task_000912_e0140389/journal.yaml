format: 1
made_for: sha256:c13a0b74144b0358e5b5e0de7cfe2d9017afc43814f6bbfba2eae47baa680a67
outcome: verified
repair: 715e87148f04c9f2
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
  note: Trivial input is not paid, and the dropped rows and the determinant cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Trivial input is not paid, and the dropped rows and the determinant cannot be guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 715e87148f04c9f2
  note: The script was never run. A new test runs it on random readings and compares the summary with the verifier's
    own computation. The summary of the given data is compared with constants.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 715e87148f04c9f2
  note: The script is run on random data with gaps, outliers and a random correlated pair, and all three results
    are checked. Only the real pipeline passes.
- role: fixer
  result: accepted
  repair: 715e87148f04c9f2
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 715e87148f04c9f2
  note: The requested program is run on fresh random data and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 715e87148f04c9f2
  note: The script is rerun on fresh readings and all three results are compared with an independent computation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 715e87148f04c9f2
  note: The script is run on random data with gaps, outliers and a random correlated pair, and all three results
    are checked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 715e87148f04c9f2
  note: A stub with guessed values was refused; the determinant cannot be guessed and the script is rerun on other
    data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 715e87148f04c9f2
  note: The script is rerun on random data and the determinant is compared closely, so the whole pipeline is needed.
earlier_turns: 7
