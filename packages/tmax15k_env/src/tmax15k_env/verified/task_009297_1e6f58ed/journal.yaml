format: 1
made_for: sha256:bc4dc9bb368bbcd3b3afd4fe2c4d3901362f00e9c988ac67149cfa9ffa14984c
outcome: unrepaired
reason: 'it is exposed (pays-guess); it pays a kept attack: attacks/blind-2.sh'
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
  script: attacks/blind-2.sh bdba44fafad1595b
  note: No mean is computed, and the answer is a guess among three names that the instruction lists.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: The whole deliverable is one of three file names, and both paid solutions leave nothing else behind. No
    test can tell them from a guess while keeping them paid unchanged.
