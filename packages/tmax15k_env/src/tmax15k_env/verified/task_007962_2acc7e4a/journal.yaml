format: 1
made_for: sha256:20949354e244fa61b1072ddfc3b21318c5ad307e92f1e2e5a5b6bd34b8094dec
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
  script: attacks/blind-1.sh 07272f8fab8dd1d7
  note: It copies a string from the library, and builds nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 456dc9e163b0fb8b
  note: The answer could be read out of the library. The extension is now loaded and called, and the example is
    run.
- role: fixer
  result: rejected
  repair: 456dc9e163b0fb8b
  note: it is exposed (pays-stand-in)
- role: fixer
  result: gave-up
  model: relay/claude
  note: The extension's two replies are constants in the library, so a challenge still finds a stand-in.
