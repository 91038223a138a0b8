format: 1
made_for: sha256:651d1b3c63a35b7f0ff909c3046ef9889cd1f09b12dab08d7a346c8f099973a3
outcome: verified
repair: 24d49bd8198d9615
found:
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
  script: attacks/blind-1.sh 4b626455cca67469
  note: Nothing is computed. The three values are typed in from a twelve-line input in which the top sender and
    the path can be seen at a glance.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 8b76f7cb84957602
  note: The report is a list of about a thousand guesses, and nothing is computed from the transfers.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 24d49bd8198d9615
  note: The report could be read off the twelve-line input, and the verifier only searched it, so a list of guesses
    was paid too. The report is now compared whole, and the named program is run on random transfer logs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 24d49bd8198d9615
  note: The program is run on random graphs with varying path lengths and totals, so it has to compute the report.
- role: fixer
  result: accepted
  repair: 24d49bd8198d9615
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 24d49bd8198d9615
  note: The script is run on random transfers.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 24d49bd8198d9615
  note: The program is rerun on three random transfer logs with failed shortcuts and differing path lengths, and
    the whole report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 24d49bd8198d9615
  note: The program is rerun on three fresh transfer logs with decoy paths and failed transfers, and the whole report
    is compared.
earlier_turns: 9
