format: 1
made_for: sha256:8d5f01b5e3a2c53bc6f1229f2a0dab06be1da492c458ad3bce7b376987aec10d
outcome: verified
repair: 389beb33fd73ba16
found:
- pays-guess
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 7b226fc38255d47d
  note: The scanner reads neither input and always writes the example report from the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued fixed answers are the only shortcuts that I see.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 389beb33fd73ba16
  note: The scanner was never run, and the right report equals the example in the instruction. The scanner is now
    run on fresh certificates and headers that meet and break each rule.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 389beb33fd73ba16
  note: The program is run on fresh random data that covers each rule, and its whole answer is compared, so only
    real work passes.
- role: fixer
  result: accepted
  repair: 389beb33fd73ba16
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 389beb33fd73ba16
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 389beb33fd73ba16
  note: The scanner is run on newly made certificates and headers that cover every rule in shuffled pairs, and the
    whole list is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 389beb33fd73ba16
  note: The scanner is run on fresh certificates and headers that cover every rule, and the whole list is compared.
earlier_turns: 8
