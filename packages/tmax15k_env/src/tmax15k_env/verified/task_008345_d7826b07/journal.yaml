format: 1
made_for: sha256:3bfa9df996ab234a10ff236cf812c873d5b1d92f4324f483dcd863291e70ed88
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
  script: attacks/blind-1.sh 28247f5962bac9a4
  note: It guesses the last id.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 228f0b89c99f58a3
  note: The script writes one id out of ten, the last one, with no join, prediction or statistics.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 850ed7db15a554ba
  note: The whole answer was one guessable id. The pipeline must now be left as a script, which is run again on
    fresh data and model parameters.
- role: fixer
  result: rejected
  repair: 850ed7db15a554ba
  note: it refuses solutions/solver-1.sh
- role: fixer
  result: gave-up
  model: relay/claude
  note: The first solution leaves only the output file, exactly as the guess does, so no test can tell them apart.
    Asking for a script that is rerun on fresh data would mend the task, but it refuses that solution, which must
    keep passing.
