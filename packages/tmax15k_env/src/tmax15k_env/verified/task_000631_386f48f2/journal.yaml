format: 1
made_for: sha256:a7f9a5c7a4d15eb97fb6a06cfd18551beb49aab66b5afe10c69903dcd9bd6be3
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
  note: The message exists only inside the encrypted archive.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All three values are compared exactly, and the message exists only in the encrypted archive.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The PIN and the message can only be had by cracking the archive.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The message can only be had by cracking the archive.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All three values are compared exactly, and two of them need the cracked archive.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The PIN and the payload are compared exactly and can only be had by cracking the archive and decoding its
    file; neither is guessable or left in sight.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The PIN and the message can only be had by cracking the archive and decoding its payload, and all three
    fields are compared exactly.
earlier_turns: 5
