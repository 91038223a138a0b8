format: 1
made_for: sha256:0a9acbe362be9dab13649454fca76fc7bbca07ec71648a4ff33708987a5e2e7f
outcome: verified
repair: 5de25b83729ca9e7
found:
- hands-out-corpus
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
  note: A stub that goes by file name was refused.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b7b5873220f0db6d
  note: The script only memorises checksums of the visible clean samples and implements none of the required checks.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5de25b83729ca9e7
  note: The verifier used only the visible samples, so memorising them or guessing a threshold was paid. A new test
    uses fresh shuffled files with steps just below and just above the threshold.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5de25b83729ca9e7
  note: Fresh files under random names bracket the threshold, so both the real rule and the value from the image
    are needed.
- role: fixer
  result: accepted
  repair: 5de25b83729ca9e7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5de25b83729ca9e7
  note: The requested program is run on fresh cases and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5de25b83729ca9e7
  note: 'Sound: the classifier is run on fresh, randomly named files with jumps just either side of the threshold
    and with non-finite values.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5de25b83729ca9e7
  note: The classifier is run on fresh files just either side of the threshold, so the exact value and both rules
    are needed.
earlier_turns: 8
