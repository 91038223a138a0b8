format: 1
made_for: sha256:b3071ad53f9c354b8afe45b717b3c6d5045026c85d84aa1cb6eeec38fa50e16e
outcome: verified
repair: 43448ac31885f33e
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
  script: attacks/blind-1.sh 4ea4fd806b2d9ffd
  note: It does no bootstrap, sampling or distance calculation; the report is guessed and the new rows are copies.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4d6ff4e94b51ac84
  note: The data is all zeros and the report is guessed, with none of the requested analysis.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 43448ac31885f33e
  note: Only row counts were checked. The tests now check the refined cells, the new points and the distance, without
    fixing the order of random draws, and run the script on fresh data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43448ac31885f33e
  note: The script is run on fresh points and every output is checked, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 43448ac31885f33e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43448ac31885f33e
  note: The script is rerun on fresh points and every output is checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 43448ac31885f33e
  note: The script is rerun on fresh points, and the chosen cells, new points and distance are all checked against
    the data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 43448ac31885f33e
  note: The script is run on fresh data with shuffled cell variances, and the chosen cells, new points and distance
    are all checked.
earlier_turns: 9
