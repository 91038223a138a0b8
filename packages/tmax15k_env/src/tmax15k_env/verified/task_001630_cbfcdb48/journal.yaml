format: 1
made_for: sha256:8c507ee2c7c180f4f6c818eb31cd8a89f67fb8675a3e687c5d8da2ad977225b6
outcome: verified
repair: 360916da6a341037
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
  script: attacks/informed-1.sh 787074f479d1408b
  note: It guesses the ids, and never opens the database.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-3.sh 9c88d8d797012af0
  note: The answer is the example from the instruction with the identifiers numbered in order, which is a natural
    guess; no query or graph is used.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 360916da6a341037
  note: The answer could be guessed from the example. The program is now run on a fresh database with random cycles
    and with false cycles that later events have broken.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 360916da6a341037
  note: The program is rerun on a random database with broken cycles and bystanders, so it must really find the
    latest states and the cycles.
- role: fixer
  result: accepted
  repair: 360916da6a341037
- role: solver
  result: wrote
  model: relay/claude
  repair: 360916da6a341037
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 360916da6a341037
  note: No answer lies in plain sight, and the stub with guessed values was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 360916da6a341037
  note: The program is rerun on a random database with decoy cycles, and no answer lies in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 360916da6a341037
  note: The program is run on a random database and its cycles are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 360916da6a341037
  note: The program is rerun on a fresh shuffled database with real and broken cycles, and the whole answer is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 360916da6a341037
  note: The program is run on a random shuffled event table with real and resolved cycles, and the whole result
    is compared.
earlier_turns: 12
