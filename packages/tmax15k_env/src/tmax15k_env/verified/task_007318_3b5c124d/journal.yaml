format: 1
made_for: sha256:ee4b50a1b97e3483a26a09d01c55a93293a03dc640de40f7f1a722737dd139ca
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
  script: attacks/blind-1.sh 95af51e025a50881
  note: It guesses, and reads no log.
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
  note: The count and the files can be guessed, and the instruction names no program that a test could run on other
    logs.
