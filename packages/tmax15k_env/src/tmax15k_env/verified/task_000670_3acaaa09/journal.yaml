format: 1
made_for: sha256:a61e74a71d47442b58bff4ae30ed3a3c2144d51b9a593fe7f7b812acaebf490e
outcome: verified
repair: 1dc8ed6d03d75103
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
  note: The command must be decrypted.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact command is compared and can only be had by decrypting it.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1dc8ed6d03d75103
  note: The program was never built or run. It is now compiled and run on captures with random commands and keys.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1dc8ed6d03d75103
  note: The source is compiled and run on fresh commands and keys, so the real key recovery is needed.
- role: fixer
  result: accepted
  repair: 1dc8ed6d03d75103
- role: solver
  result: wrote
  model: relay/claude
  repair: 1dc8ed6d03d75103
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 1dc8ed6d03d75103
  note: The command is not in plain sight, and the program is run with another key, so it has to derive the key
    and decrypt.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1dc8ed6d03d75103
  note: The original command is compared exactly and needs the real decryption. Printing every key for the rerun
    would be more work than deriving it.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1dc8ed6d03d75103
  note: The source is rebuilt and run on captures with random keys and commands, so the key must really be derived.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1dc8ed6d03d75103
  note: 'Sound: the decryptor is rebuilt and run on captures with random keys and commands; only the small CWE answer
    is fixed.'
earlier_turns: 7
