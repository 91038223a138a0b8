format: 1
made_for: sha256:e56527f4f954d9dbcb5aca834e3cc0953af9c6c3ead4846f36bad6e470188b30
outcome: verified
repair: 05b6482bf4182f98
found:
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
  note: The address must be decoded from the payload and cannot be guessed, and the instruction requires no saved
    program.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh c51a527976c0e916
  note: It never reads the payload or the certificate and writes over a thousand guessed rules where exactly one
    is asked for.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 001022323c820909
  note: The verifier only searched the file for the right rule, so a long list of guesses was paid. The file must
    now hold exactly one iptables command, as the instruction says.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 001022323c820909
  note: The address can only be had by decoding the payload, and a list of guesses fails because exactly one command
    is allowed.
- role: fixer
  result: accepted
  repair: 001022323c820909
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 001022323c820909
  note: The address must be decoded from the payload, the rule is compared exactly, and no program is required.
- role: inspector
  result: reported
  model: relay/claude
  repair: 001022323c820909
  note: 'The certificate check, which is the main work, is never tested: a script that decodes the address and writes
    the rule unconditionally is paid.'
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 001022323c820909
  script: attacks/inspector-1.sh a0fea62e3e0867aa
  note: It skips the certificate validation, the one decision in the task, by guessing the outcome, and writes no
    analysis script; it only puts the single decoded address into the example command from the instruction.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 05b6482bf4182f98
  note: The verifier only searched the file for the right rule, so a long list of guesses was paid. The file must
    now hold exactly one iptables command, as the instruction says. The certificate check was never tested, so writing
    the rule unconditionally was paid. The script is now run again on new payloads with trusted and forged certificates.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 05b6482bf4182f98
  note: The script is rerun on random addresses with valid and invalid certificates in shuffled order. Comparing
    issuer names alone was refused, so the signature must really be checked.
- role: fixer
  result: accepted
  repair: 05b6482bf4182f98
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 05b6482bf4182f98
  note: The script is rerun on fresh valid, foreign and same-name forged certificates with random addresses, so
    real signature checking is needed.
earlier_turns: 8
