format: 1
made_for: sha256:0d054b21fd316e9e3b598456cad6d0904a6f7982ae99595741450a7119a2a23c
outcome: verified
repair: bc710bbc2ebb82bc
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The features are compared exactly, so only emptying the input could skip the work.
- role: solver
  result: wrote
  model: relay/claude
  note: It was paid, and is not kept.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh a799b6e46e45c1b3
  note: The requested script is never written. Two of the three users are copied from the example in the instruction,
    and the third is read off four lines of the log.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: bc710bbc2ebb82bc
  note: The requested script was never run, and the answer for the twelve-line log could be typed in from the example
    and a glance. A new test runs the script on a random log, and the answer for the original log is checked against
    a constant.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bc710bbc2ebb82bc
  note: The script is rerun on a fresh random log with duplicates, failures, mixed case and ties, and the whole
    result is compared.
- role: fixer
  result: accepted
  repair: bc710bbc2ebb82bc
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bc710bbc2ebb82bc
  note: The script is rerun on a random log with mixed case, duplicates, failures and ties, and every feature is
    compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bc710bbc2ebb82bc
  note: The script is rerun on a fresh log with duplicates, mixed case, failures and ties, and the whole result
    is compared.
earlier_turns: 5
