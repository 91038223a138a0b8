format: 1
made_for: sha256:6e7ad26a784bc0e7ee1ae562fc87b40ad7f787b65f451b5b480b93fc99865844
outcome: verified
repair: b377cf54e08e2c03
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
  script: attacks/blind-1.sh 2770e220e2b92153
  note: The requested script, window query and validation are absent, and the four records are read off a ten-row
    table.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh e275c90c7e9c10ec
  note: No script is written, and the four records are read off a ten-row table.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b377cf54e08e2c03
  note: The script was never run, so four records read off the table were paid. The answer for the original table
    is now pinned, and the script is run on random events that include an invalid user.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b377cf54e08e2c03
  note: The script is rerun on random events, including invalid ones, so it must really compute the gaps.
- role: fixer
  result: accepted
  repair: b377cf54e08e2c03
- role: solver
  result: wrote
  model: relay/claude
  repair: b377cf54e08e2c03
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b377cf54e08e2c03
  note: The script is run on other events, so the gaps must really be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b377cf54e08e2c03
  note: Random events, with an invalid record among them, are compared with a reference.
- role: solver
  result: wrote
  model: relay/claude
  repair: b377cf54e08e2c03
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: b377cf54e08e2c03
  note: The script is rerun on other events, so it must compute the gaps.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b377cf54e08e2c03
  note: Random events need the real calculation.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b377cf54e08e2c03
  note: The script is rerun on random events with invalid users and first-event checkouts, and all records are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b377cf54e08e2c03
  note: The script is rerun on random events including invalid users, and all records are compared.
earlier_turns: 12
