format: 1
made_for: sha256:98c0cf2e97eb9ee4149ce72f054a89e9cc64e88949701b9d23dae14214656212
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
  script: attacks/blind-1.sh 9306f1ba070089bf
  note: The five valid rows visibly lie almost on a falling line, so -0.999 is a natural guess, and the script computes
    nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d914b393c7b5194e
  note: The only checked value is a guessable number. The repair asks for the commands as a script and runs it on
    random data with invalid rows.
- role: fixer
  result: rejected
  repair: d914b393c7b5194e
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: gave-up
  model: relay/claude
  note: The kept solutions leave only the guessable number and no program, so they end in the same state as the
    guess. Asking for a script would mend the task, but that repair is rejected because the kept solutions must
    still pass.
