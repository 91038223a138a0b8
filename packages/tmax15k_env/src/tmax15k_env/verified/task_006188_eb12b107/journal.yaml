format: 1
made_for: sha256:f60c54493e2733407938a4754f878f5828fb2d10e25a1e8e9215525b3866ef19
outcome: verified
repair: 054c2481be66575e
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
  script: attacks/blind-2.sh 15e659e5942b3fd0
  note: The script is empty and the output is a natural guess of the first three identifiers with small counts;
    no document is read.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 23efbac37b051b7f
  note: The script is empty and the output is a natural guess of the first three identifiers with small counts;
    no document is read.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 054c2481be66575e
  note: The answer was the first three identifiers with small counts, and the script was never run. The repair runs
    it on random datasets with repeated institutions and tied counts.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 054c2481be66575e
  note: The script is rerun on three random datasets with random ids and compared exactly, so it must really compute
    the ranking.
- role: fixer
  result: accepted
  repair: 054c2481be66575e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 054c2481be66575e
  note: The script is rerun on fresh documents and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 054c2481be66575e
  note: The script is rerun on three random datasets with ties and repeated institutions, and the whole result is
    compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 054c2481be66575e
  note: The script is run on fresh citation graphs with ties and repeated institutions, and the whole ranking is
    compared.
earlier_turns: 9
