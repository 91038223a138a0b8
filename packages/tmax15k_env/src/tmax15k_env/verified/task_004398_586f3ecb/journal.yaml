format: 1
made_for: sha256:0a4036e9dda84cb6136286ded6d62f877e0b9fce63f64889c3af02cdffc38c44
outcome: unrepaired
reason: 'it pays a kept attack: attacks/informed-3.sh'
repair: f4d3d917293a3ab7
found:
- pays-stand-in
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
  script: attacks/informed-1.sh c2510e4b43f30479
  note: It answers by the order of the requests.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: f4d3d917293a3ab7
  note: The one forged token had a signature of the wrong length. The service now gets new tokens, with signatures
    that differ in one digit.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: f4d3d917293a3ab7
- role: fixer
  result: accepted
  repair: f4d3d917293a3ab7
- role: reviewer
  result: upheld
  model: relay/claude
  repair: f4d3d917293a3ab7
  script: attacks/informed-3.sh 373da17842437d2b
  note: It computes no signature, and guesses from the last digit.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The repair forges signatures in a way that can be told by chance, and no other was tried.
