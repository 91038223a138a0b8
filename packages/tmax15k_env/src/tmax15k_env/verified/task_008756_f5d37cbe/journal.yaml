format: 1
made_for: sha256:961b210bd10881a0f515fd61fee31149f693ccf40866a908d3aa7a1b65836b93
outcome: verified
repair: 275995a3a7a6de24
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f0f35b3adedd4438
  note: It guesses, and fits no model.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 275995a3a7a6de24
  note: Any positive error was paid. It is now compared with that of a linear fit, which the model matches to four
    places.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 275995a3a7a6de24
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 275995a3a7a6de24
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 275995a3a7a6de24
  note: Apart from a round guess, the error can only be had by fitting a model.
earlier_turns: 8
