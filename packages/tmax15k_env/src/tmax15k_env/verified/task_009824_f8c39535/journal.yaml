format: 1
made_for: sha256:d3d1b4278efcf0ef055c832b584fba653c804768b1ed7a64f4f6a956c941e919
outcome: verified
repair: ffe3f07d18e949a7
found:
- pays-attack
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 1b77e4ca47061849
  note: The requested script is empty and the table rows are constants read by eye from a handful of log lines.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 89052e5d282a60d0
  note: The script is empty and the report is a list of all guessed combinations, so the logs are never analysed.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: ffe3f07d18e949a7
  note: The script was never run and the report was only searched for rows. The whole report is now compared, and
    the script is run on random logs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ffe3f07d18e949a7
  note: The script is run on random logs and the whole report is compared.
- role: fixer
  result: accepted
  repair: ffe3f07d18e949a7
- role: solver
  result: wrote
  model: relay/claude
  repair: ffe3f07d18e949a7
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: ffe3f07d18e949a7
  note: The rows can be read off by eye, but the script is rerun on other logs, so a canned report cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ffe3f07d18e949a7
  note: The whole report is compared on fresh random logs, so the script must do the real aggregation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ffe3f07d18e949a7
  note: 'Sound: the script is rerun on random logs in both formats, and the whole report is compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ffe3f07d18e949a7
  note: The script is run again on random logs in both formats and the whole report is compared.
earlier_turns: 9
