format: 1
made_for: sha256:053b03acd271b269aeb56b0835edf7493f58fb25be8bbda1b0a55dc53eda4dcf
outcome: verified
repair: cd10437bae7161f7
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The queued attacks cover every plausible shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh ef0c660b9b26eceb
  note: The script opens no archive and only creates empty files with guessed names.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: cd10437bae7161f7
  note: Only the existence of one fixed file name was checked. The script is now run on a random archive whose safe
    entries must be extracted with their contents and whose unsafe entries must be skipped, and the restored sample
    is checked too.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cd10437bae7161f7
  note: The extractor is run on a random nested archive with unsafe entries and its whole output is compared, so
    the safe extraction must really be implemented.
- role: fixer
  result: accepted
  repair: cd10437bae7161f7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cd10437bae7161f7
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cd10437bae7161f7
  note: The extractor runs on a random archive with relative and absolute escapes, and the whole resulting tree
    is compared. The target path reads correctly once the image is enlarged.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cd10437bae7161f7
  note: The extractor is run on a random archive with traversal and absolute entries, and the whole extracted tree
    is compared.
earlier_turns: 8
