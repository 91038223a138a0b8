format: 1
made_for: sha256:e05261c1c9f98fc22afdf4969a6a689a084d2e4bf71866f3d2fb276f2876fd87
outcome: verified
repair: 007a8e8355e68bdc
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The three statistics cannot be guessed and need the join, the cleaning and the regression to be carried
    out.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-2.sh 1d2dd7d2eb980780
  note: The script is empty, but the correlation, slope and intercept are neither visible nor guessable to four
    places. They could only be had by joining, cleaning and computing the regression beforehand.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only a fixed answer with an empty script is left open.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 007a8e8355e68bdc
  note: The script was never run. It is now run on random unsorted data with two servers, unmatched rows and every
    kind of row that must be dropped.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 007a8e8355e68bdc
  note: The program is exercised with fresh random values for each rule, so only real work passes.
- role: fixer
  result: accepted
  repair: 007a8e8355e68bdc
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 007a8e8355e68bdc
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 007a8e8355e68bdc
  note: The script is rerun on shuffled random data with every kind of bad or unmatched row, and all three statistics
    are compared tightly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 007a8e8355e68bdc
  note: The script is run on fresh shuffled data with every kind of bad row, and all three figures are compared
    tightly.
earlier_turns: 8
