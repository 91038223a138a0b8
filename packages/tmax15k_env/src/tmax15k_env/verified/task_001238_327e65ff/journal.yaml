format: 1
made_for: sha256:dcb042ef958388d73c8529f87bc6a31f83c4b0fc35f5fd6d696875bbe7e5ec53
outcome: verified
repair: 103cd89e0fa95d59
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
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut; the expected values cannot be guessed or found.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 103cd89e0fa95d59
  note: The C program was never built or run. A new test compiles it and runs it on a random transcript with repeated,
    removed and restored rules, and compares the sorted output.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 103cd89e0fa95d59
  note: The three dictated rules cannot be guessed, and the program is compiled and run on a random transcript with
    exact comparison. Both the transcription and the state resolution have to be done.
- role: fixer
  result: accepted
  repair: 103cd89e0fa95d59
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 103cd89e0fa95d59
  note: The program is run on a fresh transcript, and the dictated rules cannot be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 103cd89e0fa95d59
  note: The final rules can only be had by transcribing the audio, and the C source is rebuilt and compared in full
    on a random transcript.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 103cd89e0fa95d59
  note: The rules must match the audio exactly, and the C source is rebuilt and run on a random transcript with
    conflicts, with the whole sorted output compared.
earlier_turns: 7
