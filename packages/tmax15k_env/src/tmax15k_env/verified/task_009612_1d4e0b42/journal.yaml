format: 1
made_for: sha256:a28ab1daec23770380fd9ab9cdaaf350cadd118ae226902beb047b6ce16f322f
outcome: verified
repair: 58928a091503d62e
found:
- unchecked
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
  note: Fifty nearest neighbours with four decimals cannot be guessed, so shrinking the inputs is the only plausible
    shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier recomputes every match from the inputs, so emptying them is the only shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 58928a091503d62e
  note: The pipeline was never run, and a finished answer lies in the home directory. The pipeline must now rebuild
    the matcher and give the right matches for random sensors.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 58928a091503d62e
  note: The pipeline is rerun on random sensors and compared with values held in memory, so the nearest neighbours
    must really be computed.
- role: fixer
  result: accepted
  repair: 58928a091503d62e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 58928a091503d62e
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 58928a091503d62e
  note: The pipeline is run again on random sensors, and every match and distance is checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 58928a091503d62e
  note: The pipeline must compile the matcher again and match random sensors, with every row checked.
earlier_turns: 7
