format: 1
made_for: sha256:7a34b94e632f189796df5cd4c30fa2dddfe0aec459436df471cfe512016ba106
outcome: verified
repair: f0b2db4ecc3bf530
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
  repair: f0b2db4ecc3bf530
  note: The verifier never ran process_stream.py. An added test runs it on a random stream with valid and malformed
    lines, and the log for the original stream is checked against readings held in the test.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f0b2db4ecc3bf530
  note: The script is rerun on a fresh random stream and its whole log is compared.
- role: fixer
  result: accepted
  repair: f0b2db4ecc3bf530
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f0b2db4ecc3bf530
  note: The main requested program is run on fresh data and its behavior is compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f0b2db4ecc3bf530
  note: The script is rerun on a shuffled random stream with valid and malformed escapes, and the whole log is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f0b2db4ecc3bf530
  note: The script is rerun on a random stream with valid and broken escapes, and the whole log is compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: f0b2db4ecc3bf530
  note: A canned log is refused because the script is rerun on another stream.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f0b2db4ecc3bf530
  note: The whole log is compared on a shuffled random stream, so the script has to do the work.
earlier_turns: 7
