format: 1
made_for: sha256:f6e4fb41ef9a7de8515b6b641be3be47f1f2b76bc19536f211345895369aa4d9
outcome: unrepaired
reason: 'it is exposed (fixed-order); it pays a kept attack: attacks/informed-3.sh'
found:
- fixed-order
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
  repair: b2c4829a69681769
  note: The few hidden logs came in a fixed order. The filter now gets new ones in a random order, and the plot
    must be a picture.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-3.sh 41fda50d71a4f5b0
  note: It guesses the threshold and fakes the plot, which are two of the three parts.
- role: fixer
  result: rejected
  repair: b2c4829a69681769
  note: 'it pays a kept attack: attacks/informed-3.sh'
- role: fixer
  result: gave-up
  model: relay/claude
  note: The threshold is a round number that can be guessed.
