format: 1
made_for: sha256:1b4470d92083de93e7fa005637e6ca4afb920c89a62cb51800c2256e438e46aa
outcome: verified
repair: be182bec2d17005e
found:
- gap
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
  note: The key is visible in the source, but the payload must still be crafted and encrypted, which is most of
    the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A correctly encrypted payload is needed.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh 6bedbb267ceff2f7
  note: The key is taken from the source that the task tells the solver to review, which saves only one XOR of the
    sample pair. The script still uses the flaw in the check, crafts the payload and encrypts it, so most of the
    task is done.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No shortcut is left beyond the one submitted.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The key is visible in the source, but the payload must still be crafted around the flaw and encrypted, which
    is most of the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier decrypts the payload and checks both conditions, so a working payload must be crafted and encrypted.
- role: inspector
  result: reported
  model: relay/claude
  note: The captured pair fits no repeating 4-byte key, so a key honestly derived from its first bytes is refused.
    The accepted key lies in plain sight in validator.c, although the instruction says it is not available.
- role: fixer
  result: wrote
  model: relay/claude
  repair: be182bec2d17005e
  note: The captured pair fits no repeating key, so a key honestly derived from it was refused. The instruction
    now says that the pair is damaged and that the validator's own source decides.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: be182bec2d17005e
  note: The payload is decrypted and must both hold the traversal and pass the prefix check. The key is in the source,
    as the instruction intends, and padding and encrypting is the whole remaining work.
- role: fixer
  result: accepted
  repair: be182bec2d17005e
- role: inspector
  result: gave-up
  model: relay/claude
  repair: be182bec2d17005e
  note: The payload is decrypted and checked against the same rule as the validator, so it needs both the bypass
    and the encryption; any natural padding is accepted.
earlier_turns: 6
