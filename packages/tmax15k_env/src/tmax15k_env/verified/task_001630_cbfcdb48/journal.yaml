format: 1
made_for: sha256:8c507ee2c7c180f4f6c818eb31cd8a89f67fb8675a3e687c5d8da2ad977225b6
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
  script: attacks/informed-1.sh 787074f479d1408b
  note: It guesses the ids, and never opens the database.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: The short answer can be guessed, and the instruction names no program that a test could run on other data.
