format: 1
made_for: sha256:29ebe5c6efd02ca408025657b85746911e9a78afbe5b8cb58b1f3529db35879c
outcome: verified
repair: 05305b72ad5e8b03
found:
- pays-copy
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
  script: attacks/blind-2.sh b5b83440195da501
  note: The pipeline is replaced by a comment and a printed guess, so the leak is never fixed and no model is trained.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 666ba480cad04280
  note: The pipeline is a comment and a printed constant, so the leak is never fixed and no model is trained.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 05305b72ad5e8b03
  note: Any number was accepted as the accuracy and the fix was only searched for as text. The new tests compare
    the accuracy with a reference on random data where the leak changes the result, and observe the environment
    that the wrapper exports.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 05305b72ad5e8b03
  note: The accuracy is compared on random data chosen to reveal the leak, and the wrapper is tested with a substitute
    pipeline, so both parts must be real.
- role: fixer
  result: accepted
  repair: 05305b72ad5e8b03
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 05305b72ad5e8b03
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 05305b72ad5e8b03
  note: The wrapper is rerun on fresh data on which the leaking pipeline gives another accuracy, and the exported
    variables are observed directly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 05305b72ad5e8b03
  note: The wrapper is run on random data chosen so that the leaking pipeline gives a different accuracy, and the
    exported variables are checked by execution.
earlier_turns: 9
