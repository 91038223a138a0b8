format: 1
made_for: sha256:ec22c289ad1e9ee026ae94d8720cb712c265d912c50689304c18b92f4b436bfd
outcome: verified
repair: b6c2fc4c583a122d
found:
- pays-guess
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
  note: The exact set of addresses needs the checksum of each token.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only emptying the log skips the work.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b6c2fc4c583a122d
  note: The verifier only checked that validate had an executable bit, so a stub beside a guessed list was paid.
    A new test runs validate on random valid and invalid tokens.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b6c2fc4c583a122d
  note: The validator is run on random tokens and the report is compared exactly, so only emptying the log could
    skip the work.
- role: fixer
  result: accepted
  repair: b6c2fc4c583a122d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b6c2fc4c583a122d
  note: The token names mislead a natural guess, and checking six tokens is the real work.
- role: solver
  result: wrote
  model: relay/claude
  repair: b6c2fc4c583a122d
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b6c2fc4c583a122d
  note: The right subset of addresses needs the checksum of each token, which is the work itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b6c2fc4c583a122d
  note: The validator is run on fresh tokens and the report must be exact, which needs the checksum of each token.
earlier_turns: 8
