format: 1
made_for: sha256:3ab980481cfb56e74e744e0352403e8ba8c1c652704f201df641415d0cb54ca8
outcome: verified
repair: 8fdbec4ff362f93e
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
- role: inspector
  result: reported
  model: relay/claude
  repair: 9049398ec42e79d9
  note: 'The hand-written tree is only checked by a word search, so a library multiset with an empty struct passes.
    The same search refuses honest code that names std::sort in a comment, includes <algorithm> for trimming, or
    tests the macro with #ifndef.'
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 9049398ec42e79d9
  script: attacks/inspector-1.sh 77160c6c68a83bfa
  note: The program reads the versions and sorts them numerically, so it computes its answer from the input. It
    breaks the rule on a custom tree, but holds no copied or guessed result.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8fdbec4ff362f93e
  note: The program was never run. It is now run on new versions, as built and without the macro, and may start
    no other program. A word search let a library container stand in for the tree, and refused honest code over
    comments, an include or the spelling of the macro test. The compiled code is now checked for library sorters,
    and the macro is checked by building with another value.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8fdbec4ff362f93e
  note: The log could be typed by eye, but the source is rebuilt with other prefixes and run on random versions,
    with library sorters refused. Any passing program has to parse and sort the input itself.
- role: fixer
  result: accepted
  repair: 8fdbec4ff362f93e
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8fdbec4ff362f93e
  note: The program is rebuilt with and without a random prefix and run on random versions, and library sorting
    is detected in the compiled code.
earlier_turns: 10
