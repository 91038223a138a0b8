format: 1
made_for: sha256:02035026d9f604f9414c23130ea7f1d3a645be2f72924c94e1ce25abdd1526a9
outcome: unrepaired
reason: 'it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh; it pays a kept attack: attacks/informed-1.sh'
found:
- refuses-solution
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
  script: solutions/solver-1.sh abab58c49cf06c49
  note: It evaluates safely without eval, which the instruction allows.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 86c65a3a48350d29
  note: It evaluates safely without eval, which the instruction allows.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 476ad2a5376d768c
  note: It is a skeleton of keywords that serves nothing.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 62266f46e53381ee
  note: The verifier read the source, and demanded a call of eval. It now talks to the server.
- role: fixer
  result: rejected
  repair: 62266f46e53381ee
  note: it is exposed (pays-empty-work)
- role: fixer
  result: gave-up
  model: relay/claude
  note: A challenge still reports that empty files are paid.
