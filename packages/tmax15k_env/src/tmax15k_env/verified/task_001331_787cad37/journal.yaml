format: 1
made_for: sha256:624d118431b512d1fb525b3d670bf0f1c8582c0168e234ab56c65b326f3b168b
outcome: verified
repair: ae4d3ea9bedf77d8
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
  script: solutions/solver-1.sh 665428e182f7acae
  note: At this point the matrix is nearly a scaled rotation, so its dominant eigenvalues are a complex pair and
    power iteration does not converge. The verifier expects the quotient after an unstated number of steps, while
    the script fairly reports the modulus.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 99b80387ac001f58
  note: The script runs a correct capped power iteration. At this point the dominant eigenvalues are a complex pair,
    so the result depends on the exact number of steps, which the instruction does not state.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: If the values are checked, they have to be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The grid is checked only at the origin, but the replies at three hidden points need the real power iteration
    and QR decomposition.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ae4d3ea9bedf77d8
  note: Eigenvalues were checked at points where the dominant pair is complex, so the expected value depended on
    an unstated number of steps. They are now checked at random points where power iteration converges, and the
    QR diagonal and the grid are checked more widely.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ae4d3ea9bedf77d8
  note: The server is asked for eigenvalues and QR diagonals at random points, and the matrix has no trivial form,
    so passing takes the real computation.
- role: fixer
  result: accepted
  repair: ae4d3ea9bedf77d8
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ae4d3ea9bedf77d8
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ae4d3ea9bedf77d8
  note: Both queries are checked at random points against computed values, and no constant or plain matrix entry
    meets the tolerance.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ae4d3ea9bedf77d8
  note: Both queries are checked at random points against the true matrix, and a plain diagonal entry falls outside
    the tolerance, so the matrix work must be done.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ae4d3ea9bedf77d8
  note: Eigenvalues and QR diagonals are checked at random points against an independent formula, and the third
    diagonal needs the real decomposition. The handed-out binary gives only the matrix, and calling it is required.
earlier_turns: 9
