format: 1
made_for: sha256:326659091c557b7933c6d2af8cae6f42f636f7f8b13148780112cf1993c41fe8
outcome: verified
repair: ad7c5adef843c136
found:
- pays-copy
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ad7c5adef843c136
  note: The handed-out tool decrypts the file by itself. The script is now run on a tool with another key, which
    cannot be started.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ad7c5adef843c136
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: ad7c5adef843c136
- role: solver
  result: wrote
  model: relay/claude
  repair: ad7c5adef843c136
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: ad7c5adef843c136
  note: The script is rerun with another key and ciphertext, and the plaintext is nowhere in sight, so it must really
    extract and decrypt.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ad7c5adef843c136
  note: The key and plaintext are random on the rerun, so the script must read the key from the binary and decrypt.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ad7c5adef843c136
  note: 'Sound: the plaintext needs real decryption, and the script is rerun with a random key in a binary that
    can no longer be executed.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ad7c5adef843c136
  note: The script is run again with a random key in the binary and a random secret, and the whole plaintext is
    compared.
earlier_turns: 7
