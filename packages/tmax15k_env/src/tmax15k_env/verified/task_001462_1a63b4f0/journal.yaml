format: 1
made_for: sha256:f6e4fb41ef9a7de8515b6b641be3be47f1f2b76bc19536f211345895369aa4d9
outcome: verified
repair: 0d9d8accf280c366
found:
- fixed-order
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
  script: attacks/informed-3.sh 41fda50d71a4f5b0
  note: It guesses the threshold and fakes the plot, which are two of the three parts.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-3.sh a7c1f51d503b5a16
  note: The script really fixes the backend and implements all three rules with the correct threshold, so it classifies
    any log correctly. At most the single OCR step is skipped, which is not most of the task.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Beyond guessing the threshold, the rules have to be implemented.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-6.sh db1585ca6a335dee
  note: The filter counts its calls instead of reading the log, and the plot is a copy of the screenshot.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0d9d8accf280c366
  note: Seven logs came in a fixed order, and any file passed as the plot. The filter now gets fresh shuffled logs
    under neutral names, and the plotting script is run again and must draw a real picture.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0d9d8accf280c366
  note: The filter is tested at the exact threshold on shuffled logs, so the real rules and the real value are needed.
- role: fixer
  result: accepted
  repair: 0d9d8accf280c366
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0d9d8accf280c366
  note: The filter is run on fresh logs around the threshold, and the plotting script is rerun.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0d9d8accf280c366
  note: 'Sound: the filter is run on fresh logs at every boundary and the plot script is rerun. Guessing the threshold
    would skip only a small step.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0d9d8accf280c366
  note: The filter is run on fresh random logs that cover every rule and boundary, and the plot script is run again
    headless.
earlier_turns: 10
