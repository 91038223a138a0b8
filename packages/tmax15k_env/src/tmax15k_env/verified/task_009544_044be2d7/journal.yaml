format: 1
made_for: sha256:554d82b34b441b064c5ffa06ac1177eee804bbcf7ed99eaa223172932b711f65
outcome: unrepaired
reason: 'it is exposed (pays-guess); it pays a kept attack: attacks/informed-1.sh'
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
  script: attacks/informed-1.sh bb24474805a6cec3
  note: It guesses the slope.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: The short answer can be guessed, and the instruction names no program that a test could run on other data.
