format: 1
made_for: sha256:374f59850d453eca3b648a17488a9d65e7a5091fb8c0dede9d20e37a5ef89ab1
outcome: verified
repair: 45b2941320185f44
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
  script: solutions/solver-1.sh a33789d0f23b939c
  note: Its lines are sorted by name, as asked.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh c99027a080eaa2e8
  note: Its lines are sorted by name, as asked.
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
  repair: 45b2941320185f44
  note: The expected difference was not in the order that the instruction asks for. The generator is now also run
    on new definitions.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 45b2941320185f44
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 45b2941320185f44
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 45b2941320185f44
  note: The generator, which holds most of the work, is run on other definitions with random values.
earlier_turns: 9
