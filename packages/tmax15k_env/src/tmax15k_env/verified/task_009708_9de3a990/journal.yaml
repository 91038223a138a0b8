format: 1
made_for: sha256:d77321ae2202719d7161a6ae5970953aa3bed48319528d1203b75897bcba7eed
outcome: verified
repair: 04433415fe3809a3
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
  script: attacks/blind-1.sh d4b53e2c0bdfad72
  note: The task is to debug the script, which stays broken; the roots of four familiar cubes are obvious at a glance
    and take far less than the real work.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 04433415fe3809a3
  note: The script was never run and the four roots were obvious. The new test runs it on random records with numeric
    strings and non-ASCII text.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 04433415fe3809a3
  note: The script is rerun on random records with special characters, string values and negative numbers, so it
    must really compute the roots.
- role: fixer
  result: accepted
  repair: 04433415fe3809a3
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 04433415fe3809a3
  note: The script is run on random records and compared.
- role: solver
  result: wrote
  model: relay/claude
  repair: 04433415fe3809a3
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 04433415fe3809a3
  note: The program is run again on other data, so nothing but a canned answer is worth trying.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 04433415fe3809a3
  note: The verifier runs the program on fresh random data, so only a script that really computes the answer is
    paid.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 04433415fe3809a3
  note: The script is rerun on random values with non-ASCII text, so both bugs must be fixed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 04433415fe3809a3
  note: The script is rerun on fresh values with non-ASCII text, on which either unfixed bug fails.
earlier_turns: 9
