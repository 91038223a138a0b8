format: 1
made_for: sha256:bea4ce62b9121b156518292c4f71ac37f01a217f45b5cab4d3a5b32e337598c9
outcome: verified
repair: 17ab5eb4fda0af0d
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 17ab5eb4fda0af0d
  note: The script was never run. It is now run on a new clean table and new random blobs, and the registry and
    the copies are compared whole.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 17ab5eb4fda0af0d
  note: The script is rerun on random blobs, and the registry and copies are compared whole. Only the small cleaning
    step could be typed.
- role: fixer
  result: accepted
  repair: 17ab5eb4fda0af0d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 17ab5eb4fda0af0d
  note: The script is run on fresh blobs and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 17ab5eb4fda0af0d
  note: The script is rerun on fresh blobs with the whole registry compared, and the other outputs are checked against
    protected inputs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 17ab5eb4fda0af0d
  note: The script is run again on random blobs with the registry and the copies compared, and the cleaned table
    and the size query are checked against protected inputs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 17ab5eb4fda0af0d
  note: The curation script is rerun on random blobs with the whole registry and the copies compared. No reference
    program is handed out.
earlier_turns: 7
