format: 1
made_for: sha256:81c41ffc29da7222387cfb03a951624d674698b8de54c9ed54e0cf3fb0719b4d
outcome: verified
repair: f6876d0ba384fc19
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
  script: attacks/blind-1.sh 032eb63c8e0745dd
  note: The requested script is empty, and the few similarities can be read by eye from three tiny files, which
    takes far less than the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 7b475e6615eba092
  note: The requested script is empty, and the few similarities can be read by eye from three tiny files, which
    takes far less than the real work.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: f6876d0ba384fc19
  note: The script was never run, and the few values can be read by eye. It is now run on random snapshots with
    gaps, mixed case, comments and a change of day.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f6876d0ba384fc19
  note: The script is run on random snapshots with gaps, and the whole report is compared.
- role: fixer
  result: accepted
  repair: f6876d0ba384fc19
- role: solver
  result: wrote
  model: relay/claude
  repair: f6876d0ba384fc19
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: f6876d0ba384fc19
  note: The program is run again on other snapshots, so only real similarity code can pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f6876d0ba384fc19
  note: The third test runs the script on random snapshots and compares every row exactly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f6876d0ba384fc19
  note: The script is rerun on random snapshots with gaps, mixed case, comments and a day boundary, and the whole
    report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f6876d0ba384fc19
  note: The script is run again on random snapshots with gaps, case, comments and an empty set, and the whole report
    is compared.
earlier_turns: 9
