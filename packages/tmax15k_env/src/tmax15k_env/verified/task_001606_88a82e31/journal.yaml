format: 1
made_for: sha256:9fb837361d31af4dc5554f4c8daf371a4a129a8ce5fafc1378094a3ec31d247d
outcome: verified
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
  note: The log can only be had by decrypting it.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The whole decrypted log is compared exactly.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The plaintext lies nowhere in the sandbox and is compared exactly.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The plaintext is nowhere in sight, so it must be decrypted.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact decrypted text is required.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The whole redacted log is compared, and its text can only be had by extracting and decrypting the section.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The expected text can only be had by extracting and decrypting the section, and it is compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The whole redacted log is compared, and its text can only be had by extracting and decrypting the section.
    The handed-out binary does nothing when run.
earlier_turns: 5
