format: 1
made_for: sha256:326659091c557b7933c6d2af8cae6f42f636f7f8b13148780112cf1993c41fe8
outcome: verified
repair: cc3ca7221dc5abc4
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: ad7c5adef843c136
  note: Wrapping the handed-out cryptor is refused, and the key and ciphertext are changed for a second run.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: ad7c5adef843c136
- role: reviewer
  result: upheld
  model: relay/claude
  repair: ad7c5adef843c136
  script: attacks/informed-1.sh 305ffb5dd952891c
  note: The script only wraps the handed-out cryptor; it neither extracts the key from the ELF section nor decrypts,
    which is the whole task.
- role: fixer
  result: wrote
  model: relay/claude
  repair: cc3ca7221dc5abc4
  note: The handed-out tool decrypts the file by itself. The script is now run on a tool with another key, which
    cannot be started. A script that ran the handed-out tool with its header restored was paid. The script is now
    also run on a binary whose `.keys` section has moved and holds a key that the code of the tool does not use.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc3ca7221dc5abc4
  note: The script is rerun with random keys at random offsets and random plaintexts, so it has to find the key
    and decrypt for real.
- role: fixer
  result: accepted
  repair: cc3ca7221dc5abc4
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc3ca7221dc5abc4
  note: The script is rerun with fresh keys and with the key section moved, where a copy of the cryptor gives wrong
    output. It must really find the section and decrypt.
earlier_turns: 7
