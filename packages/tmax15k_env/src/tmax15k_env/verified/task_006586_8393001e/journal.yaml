format: 1
made_for: sha256:c548c73e5204bfc16fee92183c4a1e7ee536631d081bc0f79b0bc734a662dffe
outcome: unrepaired
reason: 'it is exposed (hands-out-answer); it pays a kept attack: attacks/blind-1.sh'
found:
- hands-out-answer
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
  script: attacks/blind-1.sh a78d5272ba793b28
  note: The script takes the coefficient from a comment in the simulator, copies the golden file and writes an empty
    patch. It never fits, simulates or compares anything.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: The answer stands in a comment of the simulator and in the golden file, and the image cannot be changed.
    Both paid solutions leave no program and produce exactly the same three files as the shortcut, so no test can
    refuse the shortcut and still pay them.
