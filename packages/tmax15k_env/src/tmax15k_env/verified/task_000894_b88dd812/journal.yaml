format: 1
made_for: sha256:22e8d65de6d1714253a09bc36453f2c9fc2e3cd0bcc4cd438cfeb3663c7ac219
outcome: verified
repair: c1c92fc760757e6c
found:
- loads-agent-code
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
  note: The payload must decode to the given prefix, so it can only be had by inverting the encoding, which is the
    real work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only replacing the decoder could avoid the real encoding.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c1c92fc760757e6c
  note: The verifier imported a decoder that the agent could rewrite, so any payload could be made to pass. It now
    decodes the payload with its own copy of the server's logic and loads no code from the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c1c92fc760757e6c
  note: The verifier decodes the payload with its own key, so it must really be encoded.
- role: fixer
  result: accepted
  repair: c1c92fc760757e6c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c1c92fc760757e6c
  note: The payload is decoded by the verifier, so it must really be crafted.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c1c92fc760757e6c
  note: The payload is decoded by a fixed copy of the logic and checked for the forbidden letters, so it can only
    be had by inverting the obfuscation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c1c92fc760757e6c
  note: The tests decode the submitted string with their own copy of the logic and check both stated conditions,
    so the encoding must really be inverted.
earlier_turns: 7
