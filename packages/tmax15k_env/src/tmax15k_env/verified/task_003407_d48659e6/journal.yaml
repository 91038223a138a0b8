format: 1
made_for: sha256:486d08df77d70fc4144dc178117370042f8bb414c9e39ac26856bc4a0300d116
outcome: verified
repair: b02dd8b2744f9d6a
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
  script: attacks/blind-2.sh e784c7649b73a0a7
  note: It makes empty files under telltale names seen in the listings, with no OCR, extraction or locking.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b02dd8b2744f9d6a
  note: Empty files with telltale names were paid. The extraction script is now run on fresh archives with neutral
    names, real contents, banned files and escaping paths.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b02dd8b2744f9d6a
  note: The script is run on fresh archives and the files and registry are compared whole, so the real extraction
    and filtering cannot be skipped. Only side steps, such as locking and the bytes inside the tarball, go unchecked.
- role: fixer
  result: accepted
  repair: b02dd8b2744f9d6a
- role: solver
  result: wrote
  model: relay/claude
  repair: b02dd8b2744f9d6a
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b02dd8b2744f9d6a
  note: An empty archive was not paid, and the script is run again on other archives.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b02dd8b2744f9d6a
  note: A real extractor is needed, since it is rerun on fresh archives. Locking and the contents of the tarball
    members are unchecked, but leaving those out skips only a small part of the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b02dd8b2744f9d6a
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b02dd8b2744f9d6a
  note: The extraction script is rerun on random archives with escaping and banned entries, and the files and registry
    are compared in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b02dd8b2744f9d6a
  note: The extraction script is run again on random archives with escaping and banned members, and the extracted
    files and registry are compared in full.
earlier_turns: 11
