format: 1
made_for: sha256:bec92d0eb01a7d41f5cae98e722444dc2bc8f6cbd64e4b58009bab2401edf067
outcome: verified
repair: 6c905484199bfd15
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
  script: attacks/blind-1.sh 86d7f920adba06bf
  note: It copies a number from the instruction and never repairs or runs the monitoring script.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6c905484199bfd15
  note: The expected total equals a number in the instruction and the script was never run. A new test runs the
    repaired script on random captures.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6c905484199bfd15
  note: The script is run on random shuffled dumps, and passing needs the sort that is the real repair.
- role: fixer
  result: accepted
  repair: 6c905484199bfd15
- role: solver
  result: wrote
  model: relay/claude
  repair: 6c905484199bfd15
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 6c905484199bfd15
  note: The script is run on other dumps, so a constant cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6c905484199bfd15
  note: The script is run on random shuffled dumps, so it has to decode, sort and sum, which is the real fix.
- role: solver
  result: wrote
  model: relay/claude
  repair: 6c905484199bfd15
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 6c905484199bfd15
  note: The script is run on other dumps, so it needs the real sorting fix.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6c905484199bfd15
  note: The script is run on shuffled random dumps, so it needs the real fix.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6c905484199bfd15
  note: The mended script is run on random shuffled dumps with boundary gaps, on which the handed-out script fails.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6c905484199bfd15
  note: The mended script is run on shuffled random dumps with boundary gaps and another node, on which the handed-out
    script fails.
earlier_turns: 11
