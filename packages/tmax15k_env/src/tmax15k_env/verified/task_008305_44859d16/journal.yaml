format: 1
made_for: sha256:f4b53daa0194c85852d9f2fb1470d5f5d96fb489c4eb8175f91440d66d6a9659
outcome: verified
repair: 855b1ac10bd9b212
found:
- pays-guess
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
  script: attacks/blind-2.sh 39c0090a2b39d317
  note: The C program is empty and no cycle is detected; listing repeated ids is a guess that only happens to match
    this data.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b16e1cf93214e68d
  note: The source and program are empty files and no cycle is detected; listing repeated ids only happens to match
    this data.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 855b1ac10bd9b212
  note: The program was never run and the one answer was guessable. A new test runs the program on random lock tables
    with cycles, chains that enter or leave cycles, and a chain that links two cycles.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 855b1ac10bd9b212
  note: The program is rerun on random graphs with tails and bridges, so real cycle detection is needed.
- role: fixer
  result: accepted
  repair: 855b1ac10bd9b212
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 855b1ac10bd9b212
  note: Every requested program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 855b1ac10bd9b212
  note: The program is run on fresh graphs with tails and bridges between cycles, and the whole list is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 855b1ac10bd9b212
  note: The compiled detector is rerun on six random lock tables with tails and bridges between cycles, and the
    whole list is compared.
earlier_turns: 9
