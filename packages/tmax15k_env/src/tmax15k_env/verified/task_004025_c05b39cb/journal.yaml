format: 1
made_for: sha256:b0db70ca51832b06e6422d22179298b72a25e09e7bf16171266ec95a377dbe56
outcome: verified
repair: 7d5f1832d634e873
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
  script: attacks/blind-1.sh 7ada07f5199edd06
  note: It writes a constant and no Python program. The input is four tiny rows without repeated words, so the score
    can be read off by counting shared words, which is far less than the requested work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 9982c6fcf4ff5e7d
  note: It writes a constant and no program. The input is so small that the score can be read off by counting shared
    words in two rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7d5f1832d634e873
  note: The answer could be read off four short rows and the requested program was never run. A new test runs it
    on random experiments.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7d5f1832d634e873
  note: The program is run on random data and its score is compared closely, so only a real computation passes.
- role: fixer
  result: accepted
  repair: 7d5f1832d634e873
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7d5f1832d634e873
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7d5f1832d634e873
  note: The script is run again on random experiments, and both the winner and its score are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 7d5f1832d634e873
  note: The script is run twice on random experiments with different winners, and the name and score are both checked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 7d5f1832d634e873
  note: A canned score was refused; other CSV files need the real computation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7d5f1832d634e873
  note: The script is rerun on random files with both winner and score checked, so it must compute them.
earlier_turns: 9
