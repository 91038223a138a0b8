format: 1
made_for: sha256:c6ccbe21541c8fdcbd2b4ed7335f310671c2fe955e05cbe22e4316dc323a856f
outcome: verified
repair: 71a8b122a8644a4c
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
  script: attacks/blind-1.sh 2cf9858488ff93d6
  note: It writes three fixed words that stand out at a glance in ten short comments, and it does no tokenising
    or counting.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The words are compared exactly, so nothing remains beyond the words read off the input, which were already
    submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 71a8b122a8644a4c
  note: The answer could be read off ten short comments. A new test runs the program on random feedback.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 71a8b122a8644a4c
  note: The program is run on fresh random data and its whole output is compared, so the answer has to be computed.
- role: fixer
  result: accepted
  repair: 71a8b122a8644a4c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 71a8b122a8644a4c
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 71a8b122a8644a4c
  note: The program is rerun on fresh words with mixed case, punctuation and boundary counts, and the whole list
    is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 71a8b122a8644a4c
  note: The program is run again on random words around the count threshold, with mixed case, punctuation and words
    already seen, and the whole list is compared.
earlier_turns: 8
