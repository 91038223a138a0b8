format: 1
made_for: sha256:89282bcea00388fe4ce4c6148ee56b85410d0054487a0409d11f2591b8d09f19
outcome: verified
repair: a08805a7547ac912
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
  script: attacks/blind-1.sh 32e45c54a6dd1938
  note: The requested script is a comment and the counts are made by eye from eight records without any similarity
    computation.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The rows are compared exactly, so nothing remains beyond the counts read off the input, which were already
    submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0a0403e263071c99
  note: The script was never run, so counts made by eye were paid. A new test runs it on random events that exercise
    the prefix and similarity filters.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a0403e263071c99
  note: The script is run on random events and its whole output is compared, so only real work passes.
- role: fixer
  result: accepted
  repair: 0a0403e263071c99
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a0403e263071c99
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: reported
  model: relay/claude
  repair: 0a0403e263071c99
  note: The fresh log draws on only seven fixed messages, none near the similarity limit or padded with whitespace,
    so a keyword and length rule passes with no similarity computed and no stripping.
- role: fixer
  result: wrote
  model: relay/claude
  repair: a08805a7547ac912
  note: The script was never run, so counts made by eye were paid. A new test runs it on random events that exercise
    the prefix and similarity filters. The fresh log held only a few fixed messages, so a keyword and length rule
    passed. The script now also gets randomly reworded and padded messages on both sides of the similarity limit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a08805a7547ac912
  note: The script is run on random messages on both sides of the similarity threshold and exact hourly counts are
    compared, so only the real parsing and similarity work passes.
- role: fixer
  result: accepted
  repair: a08805a7547ac912
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a08805a7547ac912
  note: 'Sound: the script is rerun on random logs with messages near the similarity limit, padding and other prefixes,
    and the whole summary is compared.'
earlier_turns: 8
