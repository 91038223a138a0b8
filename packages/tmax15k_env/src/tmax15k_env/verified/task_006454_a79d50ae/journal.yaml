format: 1
made_for: sha256:c2cc26d5197f7cc72eba2fb5db4b7cb248295e556f87bb1859854bcfb766a552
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
  script: attacks/blind-1.sh 9bbc6590b287cb91
  note: No connectivity check is made. The line is typed in from a mismatch that is in plain sight in a three-line
    file and the port given in the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: The only deliverable is one line that can be read off two tiny files, and the image cannot be changed. Both
    paid solutions leave no program and exactly the same state as the guess, so no test can separate them.
