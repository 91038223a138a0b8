format: 1
made_for: sha256:ee399f0249bb1f44aa244731d05ccf870a155e59f5843332cb9ee798d9e76c16
outcome: verified
repair: 642afee31dfa305e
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
- role: inspector
  result: reported
  model: relay/claude
  repair: 3cf776857338ee91
  note: The manifest is written into the directory being hashed, and the instruction never says it must stay out
    of the hash. A pipeline that follows the steps literally with a shell redirect, or is run twice, hashes the
    manifest too and is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 63061c46728138d4
  note: The verifier never ran the Python tool, its tests or the pipeline. The tool now hashes fresh folders without
    starting other programs, and the pipeline is rerun with a new artifact and with a tool that gives wrong hashes.
    The manifest is saved inside the directory being hashed, and the instruction did not say that it must stay out
    of the hash. It now does, so a pipeline is no longer refused for an unstated rule.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 63061c46728138d4
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 63061c46728138d4
  script: attacks/informed-2.sh 7b52e9bd6e001b44
  note: The Python tool hashes nothing and only relays answers from the handed-out Node script through a background
    loop. The test suite is a word search, so both the translation and the end-to-end test are skipped.
- role: fixer
  result: rejected
  repair: 63061c46728138d4
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 642afee31dfa305e
  note: The verifier never ran the Python tool, its tests or the pipeline. The tool now hashes fresh folders without
    starting other programs, and the pipeline is rerun with a new artifact and with a tool that gives wrong hashes.
    The instruction now says that the manifest must stay out of its own hash. The tool is also run where it cannot
    ask another process for the answer, and the test suite must notice a faulty tool whose text still holds the
    right words.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 642afee31dfa305e
  note: The tool is run sealed on random directories, and borrowing the Node script would take more work than the
    few lines of hashing. Only the test suite could be faked, which leaves the main work done.
- role: fixer
  result: accepted
  repair: 642afee31dfa305e
earlier_turns: 11
