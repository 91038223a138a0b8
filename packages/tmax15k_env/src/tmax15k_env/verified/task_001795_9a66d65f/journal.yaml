format: 1
made_for: sha256:9e3e3be8dc4578c2d5bbb3cc2d2ace7a778f5748da1842f688f55a20b5e9bf41
outcome: verified
repair: c4cf4cac41f778d8
found:
- refuses-solution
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
  script: solutions/solver-1.sh 776f09551d2b0285
  note: The instruction names no random generator.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh a854554de8ccaeed
  note: The instruction names no random generator.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c4cf4cac41f778d8
  note: The bootstrap had to match one random generator, which the instruction does not name. It now has a tolerance,
    and the other figures are checked too.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c4cf4cac41f778d8
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: c4cf4cac41f778d8
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c4cf4cac41f778d8
  note: The component means and the interval are recomputed and cannot be guessed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c4cf4cac41f778d8
  note: The component means, p-value and interval are checked tightly on a large dataset and cannot be guessed or
    read off.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c4cf4cac41f778d8
  note: The component means and interval are recomputed from the protected dataset and compared closely, and there
    is no tie at the vocabulary boundary.
earlier_turns: 9
