format: 1
made_for: sha256:a61e74a71d47442b58bff4ae30ed3a3c2144d51b9a593fe7f7b812acaebf490e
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
  note: The command must be decrypted.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact command is compared and can only be had by decrypting it.
