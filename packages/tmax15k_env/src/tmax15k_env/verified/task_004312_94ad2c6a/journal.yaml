format: 1
made_for: sha256:93a71b77f623c11f3edf0d8c2f8cda19371f6ecd9fcc60dea845797c171ad0de
outcome: verified
repair: 90bbe42009a28282
found:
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
  script: attacks/blind-1.sh c76193eaa28738cb
  note: The replies are static files made up from the visible key names; the video is not analysed and nothing is
    deduplicated.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f7118c2597480a43
  note: The counts are canned and the data is fifteen blank records.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 45fc411015f74c79
  note: Only the counts and field names were checked, so canned replies were paid. The new tests compare the served
    records with a reference and restart the server on a fresh video and fresh records.
- role: fixer
  result: rejected
  repair: 45fc411015f74c79
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: efd8031fcc722a64
  note: Only the counts and field names were checked, so canned replies were paid. The new tests compare the served
    records with a reference and restart the server on a fresh video and fresh records.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: efd8031fcc722a64
  note: The server is restarted on a new video and random records, and its whole reply is compared, so the answer
    must be computed from the inputs.
- role: fixer
  result: accepted
  repair: efd8031fcc722a64
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: efd8031fcc722a64
  note: The main requested program is run on fresh cases and checked by its behaviour, so no shortcut is left.
- role: inspector
  result: reported
  model: relay/claude
  repair: efd8031fcc722a64
  note: 'A server that never opens the video passes: every generated screen has records, so the offset follows from
    the earliest timestamp and the screen count from six-second buckets.'
- role: reviewer
  result: upheld
  model: relay/claude
  repair: efd8031fcc722a64
  script: attacks/inspector-1.sh 554d870b98a074fc
  note: The script skips the video analysis, which is the main work, and guesses the screen windows from the period
    in the instruction and the earliest record. Only the one-line deduplication and the serving are real.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 90bbe42009a28282
  note: Only the counts and field names were checked, so canned replies were paid. The new tests compare the served
    records with a reference and restart the server on a fresh video and fresh records. A server that never opened
    the video was paid, because the records alone revealed the screens. The fresh video now has screens without
    records, stray records on black frames, and black stretches of random length at both ends.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 90bbe42009a28282
  note: The server is restarted on a random video with a random black lead, empty screens and records on black frames,
    so windows guessed without reading the video fail.
- role: fixer
  result: accepted
  repair: 90bbe42009a28282
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 90bbe42009a28282
  note: The server is restarted on a fresh video and records whose windows cannot be inferred without decoding,
    and all served records are compared.
earlier_turns: 11
