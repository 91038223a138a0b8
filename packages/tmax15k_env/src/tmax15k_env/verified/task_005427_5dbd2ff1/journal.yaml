format: 1
made_for: sha256:4eeeba05ebf9cfcb2aa9fdc889df6c983e32f1eefe5f32c72c9814a3c93dbc8f
outcome: verified
repair: 142ca9909266147f
found:
- pays-undone-work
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
  repair: 142ca9909266147f
  note: The unpatched source passed the search for words. The login handler is now called with safe and unsafe targets.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 142ca9909266147f
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 142ca9909266147f
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 142ca9909266147f
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 142ca9909266147f
  note: The PIN and certificate name can only be had by opening the archive, and the patched function is run on
    random safe and unsafe targets.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 142ca9909266147f
  note: The PIN and the common name can only be had by opening the archive, and the patched handler is called with
    random safe and unsafe targets.
earlier_turns: 7
