format: 1
made_for: sha256:c13a0b74144b0358e5b5e0de7cfe2d9017afc43814f6bbfba2eae47baa680a67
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
  note: Trivial input is not paid, and the dropped rows and the determinant cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Trivial input is not paid, and the dropped rows and the determinant cannot be guessed.
