format: 1
made_for: sha256:86915ae54b94118e36aa005cde080c4794f845c2fa545ebb8ce5ed7fede85cfb
outcome: verified
repair: 40e38e31e67033b7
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
  script: attacks/blind-1.sh dcb42fee3a2bb5e0
  note: The validator, which is the heart of the task, only memorises checksums of the visible clean samples.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2d1600556a0097ed
  note: The validator only wraps the handed-out parser, and the supervisor is an empty file.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 40e38e31e67033b7
  note: Only six handed-out samples were graded, a wrapper of the parser passed, and the supervisor was never run.
    The repair grades random payloads, notices any run of the parser or a copy of it, and runs the supervisor on
    a mixed spool.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: Shuffled random payloads need a real length check, and the supervisor is exercised in full.
- role: fixer
  result: accepted
  repair: 40e38e31e67033b7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: The validator and the supervisor are run on random payloads, and use of the parser is watched.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: The validator and supervisor are run on random payloads with off-by-one lengths, and every run of the parser
    is watched, so neither wrapping nor a size rule passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: Both scripts are run on fresh random payloads with near-miss lengths, and calls to the parser from the validator
    are detected.
earlier_turns: 9
