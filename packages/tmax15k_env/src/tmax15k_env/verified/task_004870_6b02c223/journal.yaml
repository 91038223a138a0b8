format: 1
made_for: sha256:e93855ab724e060b2111dc5198621db7715870b69d6fa255768b2e252b0a831c
outcome: unrepaired
reason: 'it is exposed (pays-copy); it pays a kept attack: attacks/informed-1.sh'
found:
- pays-copy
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
  script: attacks/informed-1.sh a41dc2e4be72be0b
  note: The outputs are canned, and the build is not mended.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: ceb34111caf2f475
  note: A script that copies one more output was paid. The mended build is now run on other assets.
- role: fixer
  result: rejected
  repair: ceb34111caf2f475
  note: it is exposed (pays-copy)
- role: fixer
  result: gave-up
  model: relay/claude
  note: Every output is one constant, which the handed-out compiler also prints, so a challenge still finds a copy.
