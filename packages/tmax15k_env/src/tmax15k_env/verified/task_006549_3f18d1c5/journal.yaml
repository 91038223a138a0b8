format: 1
made_for: sha256:3ab980481cfb56e74e744e0352403e8ba8c1c652704f201df641415d0cb54ca8
outcome: verified
repair: 9049398ec42e79d9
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
- role: fixer
  result: wrote
  model: relay/claude
  repair: 40a61dfa722b32d0
  note: The program was never run. It is now run on new versions, as built and without the macro.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 48773adc0f495c02
  note: It builds no tree, and hands the work to sort.
- role: fixer
  result: rejected
  repair: 40a61dfa722b32d0
  note: 'it pays a kept attack: attacks/informed-1.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9049398ec42e79d9
  note: The program was never run. It is now run on new versions, as built and without the macro, and may start
    no other program.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9049398ec42e79d9
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 9049398ec42e79d9
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9049398ec42e79d9
  note: Wrapping the system sort in place of the tree is the only shortcut.
earlier_turns: 10
