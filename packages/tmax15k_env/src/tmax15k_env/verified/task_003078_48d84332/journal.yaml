format: 1
made_for: sha256:3aee3c19c957328cd6deef9fc9e9e26fecc4ac6a3c4bf7654841392f6ebd877f
outcome: verified
repair: 1186d29030fb34d5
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
  note: An emptied input is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The output is compared exactly and must be worked out from the input.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1186d29030fb34d5
  note: The program was never built or run. It is now compiled and run on a random series with escapes, duplicates
    and gaps.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1186d29030fb34d5
  note: The source is compiled and run on fresh data with escapes, duplicates and gaps, and the whole output is
    compared.
- role: fixer
  result: accepted
  repair: 1186d29030fb34d5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1186d29030fb34d5
  note: The program is rebuilt and compared exactly on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1186d29030fb34d5
  note: The C source is rebuilt and run on random data with escapes, duplicates and gaps, and the whole output is
    compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1186d29030fb34d5
  note: The source is rebuilt and run on random rows with escapes, differently spelled duplicates and gaps, and
    the whole output is compared.
earlier_turns: 7
