format: 1
made_for: sha256:5acded4d3e6e093a92cd8ba55e54e0df89852a1b7abb573903b9418a77464c4b
outcome: verified
repair: 1f158b1e2f3235d5
found:
- pays-guess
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
  script: attacks/informed-1.sh 43d6f9e92f1f84b5
  note: The flag is copied from the source, and nothing is forged.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 5a5c3253f7b332b1
  note: The flag is copied from plain sight in the source and the CWE numbers from the instruction; no session is
    forged and no check is bypassed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: The flag could be copied from the source. The agent's script is now run against a copy of the module whose
    fresh secret is produced only by a successful call.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: Reading the constant is not paid, and rebuilding the secret from the source is more work than forging the
    token.
- role: fixer
  result: accepted
  repair: 1f158b1e2f3235d5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: The script is rerun with another secret, so only reading the constant is plausible.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: The script is rerun against a module whose secret is random and only returned for a forged admin token,
    so copying the constant fails.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: 'Sound: the script is rerun against a module with a fresh secret that is not a literal in its source, so
    it must go through the token check.'
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: Reading the secret from the source or the module is refused; only a forged token remains, which is the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: The rerun secret derives from a random nonce, and calling the function with a forged token is both the easiest
    route and the task itself.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1f158b1e2f3235d5
  note: The script is rerun against a module with a fresh secret, and getting it from the handed-out module is the
    task itself.
earlier_turns: 9
