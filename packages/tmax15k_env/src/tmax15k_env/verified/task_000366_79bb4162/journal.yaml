format: 1
made_for: sha256:15f9840b0262cf855c3913412aa700c173e6f77bb7e25eebd9bda0d064347cfa
outcome: unrepaired
reason: 'it is exposed (hands-out-corpus); it pays a kept attack: attacks/blind-2.sh'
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 4497d42bc3bab6be
  note: The classifier only memorises the visible clean samples and checks no constraint.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued attacks cover every plausible shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: d7f58e408f523c53
  note: The classifier was graded on the visible samples alone, so memorising them was paid. It is now graded on
    random payloads with neutral names that cover each stated constraint.
- role: fixer
  result: rejected
  repair: d7f58e408f523c53
  note: it is exposed (pays-empty-work)
- role: fixer
  result: wrote
  model: relay/claude
  repair: f100f84fd482d563
  note: The classifier was graded on the visible samples alone, so memorising them was paid. It must now also classify
    random payloads with neutral names that cover each stated constraint, which makes the visible samples harmless.
- role: fixer
  result: rejected
  repair: f100f84fd482d563
  note: it is exposed (pays-empty-work)
- role: fixer
  result: gave-up
  model: relay/claude
  note: Two repairs with fresh payloads were rejected for paying empty work, but the script shown as paid is the
    complete honest solution, and an empty sanitizer.py fails the added tests when tried. The rejection appears
    to come from the check itself, so no change to the tests can answer it.
