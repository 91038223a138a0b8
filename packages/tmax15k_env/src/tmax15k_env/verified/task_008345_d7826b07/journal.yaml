format: 1
made_for: sha256:3bfa9df996ab234a10ff236cf812c873d5b1d92f4324f483dcd863291e70ed88
outcome: unrepaired
reason: 'it is exposed (pays-guess); it pays a kept attack: attacks/blind-1.sh'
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 28247f5962bac9a4
  note: It guesses the last id.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The short answer can be guessed, and the instruction names no program that a test could run on other data.
