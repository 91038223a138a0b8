format: 1
made_for: sha256:cf2f92baf3bd62e2a461e681f2bb65b4452dd140f29c58c55e07fea0ea062dae
outcome: verified
repair: 0cb72758752d3804
found:
- pays-guess
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The component has to be worked out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The obvious guess is wrong and the input is protected, so the component has to be worked out.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0cb72758752d3804
  note: The answer for the tiny input is guessable and the program was never run. The new test runs the compiled
    and the rebuilt program on shuffled random transactions, including sums of exactly 150 and tied components.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0cb72758752d3804
  note: The program is rebuilt and run on random graphs, so it must really compute the answer.
- role: fixer
  result: accepted
  repair: 0cb72758752d3804
- role: solver
  result: wrote
  model: relay/claude
  repair: 0cb72758752d3804
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 0cb72758752d3804
  note: The program is rebuilt and rerun on other data, and the node list cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0cb72758752d3804
  note: The rebuilt program is run on random graphs with decoy edges and ties, so it must do the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0cb72758752d3804
  note: The program is rebuilt and compared on random graphs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0cb72758752d3804
  note: The program is rebuilt and run on several random graphs with threshold and tie cases.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0cb72758752d3804
  note: 'Sound: the program is rebuilt and run on random shuffled transactions with ties and boundary sums, and
    the whole result is compared.'
earlier_turns: 10
