format: 1
made_for: sha256:b13082efe783759536afae4ee89e9b40f414dda50e1f263ed567cf7b21e3a480
outcome: verified
repair: 5acee3cda2cb6d82
found:
- pays-undone-work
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
  script: attacks/blind-1.sh b4d2a6c182ebd206
  note: The slow program is compiled and run unchanged, so the optimization is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5acee3cda2cb6d82
  note: The unchanged program already ran in under a second and was paid. The executable is now run on fresh data
    in the worst order, and its processor time is compared with that of a quadratic sort.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5acee3cda2cb6d82
  note: A program that does nothing is not paid, so the baseline does not write the answer; a fast and correct program
    is required.
- role: fixer
  result: accepted
  repair: 5acee3cda2cb6d82
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5acee3cda2cb6d82
  note: The executable is run on random data, compared and timed against the original.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5acee3cda2cb6d82
  note: The program is run on random worst-order data, with exact output and processor time both checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5acee3cda2cb6d82
  note: The executable is run on random worst-order data with its exact ranking compared and its processor time
    measured against a baseline sort.
earlier_turns: 8
