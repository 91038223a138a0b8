format: 1
made_for: sha256:5e55bea3f02f1d56532c8bd75c554f62a446267abd3f33b84ab3ef97be2ebbc5
outcome: verified
repair: d18100031ca81ded
found:
- hands-out-oracle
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
  script: attacks/blind-1.sh 558ece7ca6c8b395
  note: The script runs a copy of the legacy checker, which the instruction forbids, and none of the hidden constraints
    is worked out.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Judging by directory name is not paid; the hole is the wrapped copy of the checker that was already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: d18100031ca81ded
  note: The corpus held four distinct files in a fixed order, and a copy of the checker could judge them. The test
    now makes fresh shuffled files around every limit and runs the script in a process that cannot start other programs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d18100031ca81ded
  note: The exact ranges and name pattern are tested on shuffled random cases under a launcher that forbids other
    programs, so they must be worked out.
- role: fixer
  result: accepted
  repair: d18100031ca81ded
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d18100031ca81ded
  note: The gate is run in isolation on random files that cover every boundary.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d18100031ca81ded
  note: The gate is run, unable to start other programs, on random files at every boundary of the hidden rules and
    with each kind of forbidden character.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d18100031ca81ded
  note: The gate is run on random files at every boundary of the legacy rules and the security rule, and cannot
    call the legacy binary.
earlier_turns: 8
