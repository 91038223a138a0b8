format: 1
made_for: sha256:9da15ea3a2cdce4b3f9ddf3d4bfb12c913e8d1b9d1dc7f4b4312b39b928deab6
outcome: verified
repair: 4ff65d32ec3ad37e
found:
- refuses-solution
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
  script: solutions/solver-1.sh 7d084cc45c3d1392
  note: The script does all that is asked. The verifier crashes when it serialises a datetime column, although the
    instruction never requires timestamps to be strings.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 4b649eb10866c74c
  note: The script does all that is asked. The verifier crashes when it serialises a datetime column, although the
    instruction never requires timestamps to be strings.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A canned table is the only plausible shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 7667b92d542724f4
  note: The pipeline is empty, and one row read off the tiny log is repeated to fill the output.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4ff65d32ec3ad37e
  note: The verifier crashed on datetime columns and checked one row of the visible log. It now accepts either timestamp
    type, adds a random log, and compares every row after each of two runs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4ff65d32ec3ad37e
  note: The pipeline is run twice on fresh logs and compared in full, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 4ff65d32ec3ad37e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4ff65d32ec3ad37e
  note: The pipeline is run twice on a fresh log.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4ff65d32ec3ad37e
  note: The wrapper is run twice after a random, unsorted log arrives, and every row of the Parquet file is compared,
    including the rolling means.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4ff65d32ec3ad37e
  note: The wrapper is run twice after a random unsorted log is added, and every row and rolling average in the
    Parquet file is checked.
earlier_turns: 10
