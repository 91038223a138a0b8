format: 1
made_for: sha256:122390397deff072909946f01cb57005d1ae0f7fc5fef554f17c4c8e4d3e61bb
outcome: verified
repair: aea51c65754008d2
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
  repair: aea51c65754008d2
  note: The formula was only searched for, and an empty main function was paid. The new test compiles the reported
    expression and the service's own function as safe Rust without the C library, and evaluates both on random arguments.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: aea51c65754008d2
  note: The function and the expression are both evaluated on random arguments, and the formula appears only inside
    the compiled library, so it has to be reverse engineered.
- role: fixer
  result: accepted
  repair: aea51c65754008d2
- role: solver
  result: wrote
  model: relay/claude
  repair: aea51c65754008d2
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: aea51c65754008d2
  note: The formula is evaluated on other arguments and can only be had from the library, so only a wrapper is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: aea51c65754008d2
  note: Other than wrapping a copy of the library, the formula has to be recovered.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: aea51c65754008d2
  note: The Rust function and the reported expression are both evaluated on random arguments with unsafe code forbidden
    and the library removed, so the formula must really be recovered.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: aea51c65754008d2
  note: The function and the reported formula are both evaluated on random arguments without the C library.
earlier_turns: 7
