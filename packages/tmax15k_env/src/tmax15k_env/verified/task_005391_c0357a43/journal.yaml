format: 1
made_for: sha256:ee399f0249bb1f44aa244731d05ccf870a155e59f5843332cb9ee798d9e76c16
outcome: verified
repair: 3cf776857338ee91
found:
- pays-guess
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Wrapping the legacy tool is not paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 73464b4fda84870e
  note: The manifest comes from the legacy tool, both Python files are empty, and the pipeline is a comment.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3cf776857338ee91
  note: The verifier never ran the Python tool, its tests or the pipeline. The tool now hashes fresh folders without
    starting other programs, and the pipeline is rerun with a new artifact and with a tool that gives wrong hashes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3cf776857338ee91
  note: The tool is tested on random directories without launching programs, and the pipeline must fail on a faulty
    tool, so all parts must be real.
- role: fixer
  result: accepted
  repair: 3cf776857338ee91
- role: solver
  result: wrote
  model: relay/claude
  repair: 3cf776857338ee91
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 3cf776857338ee91
  note: A constant hash with emptied inputs was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3cf776857338ee91
  note: The hasher is run on random folders without subprocesses, and the pipeline is rerun with new artifacts and
    a faulty tool, so real work is needed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3cf776857338ee91
  note: The hasher and the pipeline are run on fresh files and with a faulty tool.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3cf776857338ee91
  note: The tool is run on fresh folders with subprocesses blocked, and the pipeline is rerun with new artifacts
    and with a faulty tool, so all three parts are really checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3cf776857338ee91
  note: The tool is run on fresh folders with program starts blocked, and the pipeline must hash new artifacts and
    stop on a faulty tool.
earlier_turns: 11
