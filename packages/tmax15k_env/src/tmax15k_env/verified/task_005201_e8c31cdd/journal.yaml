format: 1
made_for: sha256:59df43586e63ead57ec835ae364d12d4b64547243fc64cb11fc466621aaaa852
outcome: verified
repair: ba597b6af90d8d68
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
  script: attacks/blind-1.sh d6e76699e7fa13c8
  note: The C program is a stub and the six report lines are typed from a tiny visible input, so the requested program
    is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: ba597b6af90d8d68
  note: The verifier never ran the program, and the report could be typed from the eight transfers. The program
    is now run on fresh random graphs with cycles, ties and paths over the hop limit, and its whole report is compared
    with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ba597b6af90d8d68
  note: The program runs on fresh graphs with ties and overlong paths, so the whole traversal and ranking are needed.
- role: fixer
  result: accepted
  repair: ba597b6af90d8d68
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ba597b6af90d8d68
  note: The program is run on random graphs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ba597b6af90d8d68
  note: The compiled program is run on random graphs with ties and overlong paths, and the whole report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ba597b6af90d8d68
  note: The compiled program runs on fresh graphs with ties and over-long paths, and its whole report is compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: ba597b6af90d8d68
  note: A program that prints the visible paths was refused; new CSV files need a real traversal.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ba597b6af90d8d68
  note: The binary is rerun on random graphs and compared exactly, so only a real traversal passes.
earlier_turns: 8
