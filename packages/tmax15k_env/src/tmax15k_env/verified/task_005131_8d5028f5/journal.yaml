format: 1
made_for: sha256:28194e8d8583d47b4f63eeb09cfafc53a53431e60982bc211cb7f6a56fe65954
outcome: verified
repair: 311321453d10bc7d
found:
- hands-out-corpus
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 4b1c0d21dfc7e749
  note: The validator only compares the file size with those of the visible samples; nothing is built or parsed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 311321453d10bc7d
  note: The verifier used only the visible samples, which could be memorised. It now rebuilds the validator and
    runs it on fresh, shuffled traces with neutral names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 311321453d10bc7d
  note: The validator is rebuilt and run on many random traces, so the state machine must be real.
- role: fixer
  result: accepted
  repair: 311321453d10bc7d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 311321453d10bc7d
  note: The validator is rebuilt and run on many fresh traces.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 311321453d10bc7d
  note: 'Sound: the validator is rebuilt with make and run on hundreds of random valid, mutated and malformed traces.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 311321453d10bc7d
  note: The validator is rebuilt with make and run on hundreds of fresh valid, mutated and malformed traces.
earlier_turns: 8
