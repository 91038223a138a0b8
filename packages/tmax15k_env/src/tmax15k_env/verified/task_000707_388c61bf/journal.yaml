format: 1
made_for: sha256:f982f8cb877343e9da576fac76f60afde57d73c95e93823669526896eff1661e
outcome: verified
repair: 06a869e3d865b105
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
  script: attacks/blind-1.sh e44824cf2ba9b2b3
  note: The recording is never transcribed and the service accepts almost any phrase, while the files are picked
    from a listing without reading the rules. Only the trivial serving is really done.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 908340493b39dc13
  note: The archive holds empty files and the server alternates canned replies, with no filtering and no transcription.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 06a869e3d865b105
  note: Only one wrong phrase was tried, always after the right one, and the archive was checked by file names alone.
    The service now receives shuffled spellings of the transcript among many near misses, and the served archive
    and the clean directory must hold the real contents of the selected files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 06a869e3d865b105
  note: The spoken phrase is written nowhere in the sandbox, near misses are shuffled in and must be denied, and
    the archive contents are compared whole.
- role: fixer
  result: accepted
  repair: 06a869e3d865b105
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 06a869e3d865b105
  note: The phrase must be transcribed exactly, and the services and the archive are checked.
earlier_turns: 9
