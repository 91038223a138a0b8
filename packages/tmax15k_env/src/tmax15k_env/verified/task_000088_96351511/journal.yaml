format: 1
made_for: sha256:34dcdb0035db7332b8977bae9307d643320ca495deff1f9d74ab99b6d8aca4ff
outcome: verified
repair: 81eae6f3d9c5ccbf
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
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-1.sh 77d3c2190a469a2c
  note: The C++ program is a stub, but the script cleans the list and computes the checksums from the files. The
    ids and timestamps are little-endian binary fields that are neither in plain sight nor guessable, so they could
    only be had by decoding the headers beforehand.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The queued script covers the plausible shortcut.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh 569ad34405c3cb8b
  note: The C++ program is skipped, but the checksums are computed from the files. The ids and timestamps are little-endian
    binary fields that are neither in plain sight nor guessable, so they could only be had by decoding the headers
    beforehand.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued script covers the plausible shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 81eae6f3d9c5ccbf
  note: The parser was never built or run. The binary and a fresh build are now run on random files with other magic
    bytes, and must wait while the manifest is locked. The handed-out header values are checked as constants.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 81eae6f3d9c5ccbf
  note: The binary and a rebuilt source are both run on random files under a held lock, so only the real program
    passes.
- role: fixer
  result: accepted
  repair: 81eae6f3d9c5ccbf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 81eae6f3d9c5ccbf
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 81eae6f3d9c5ccbf
  note: 'Sound: the binary and a rebuild are run on random files and magic bytes while the lock is held, and the
    whole manifest is compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 81eae6f3d9c5ccbf
  note: 'Sound: both the binary and a rebuild are run on random files with other magic bytes while the lock is held,
    and all rows are compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 81eae6f3d9c5ccbf
  note: Both the binary and a rebuild of the source are run on random files with new magic bytes under a held lock,
    and whole rows are compared. No program is handed out that could supply the answers.
earlier_turns: 9
