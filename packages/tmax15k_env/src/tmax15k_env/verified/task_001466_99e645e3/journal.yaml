format: 1
made_for: sha256:788553484fe9eef89782adb36ba87bf27657b46f924d5488b6f688bf893cb16b
outcome: unrepaired
reason: it refuses solutions/solver-2.sh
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
  script: solutions/solver-2.sh 1983f2721d8c32aa
  note: It reads the salt from the picture as asked, but the picture is blank.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The picture that should give the salt is blank, and a sentence that gave it would give away that step.
