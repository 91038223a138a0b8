format: 1
made_for: sha256:dc5cb04feace7772e00a5a8ffe91db33403e49ba17634202db42d099d9f17724
outcome: verified
repair: 8b1b05db9e8898b3
found:
- refuses-solution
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
  script: solutions/solver-1.sh ded1f5f54eeb81b2
  note: The script follows the rules, and md5sum confirms its hash for the first row. The hash stored in the verifier
    is not the MD5 of that timestamp and sensor id.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 70a1aafd23b9f738
  note: The script follows the rules and its hash agrees with md5sum. The hashes stored in the verifier are wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The hashes cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Every row, with its hash, is compared with fixed values that must be computed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8b1b05db9e8898b3
  note: The stored hashes were not the MD5 digests that the instruction defines. They are now computed in the test,
    and the pipeline is also run on fresh data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8b1b05db9e8898b3
  note: The script is rerun on random files and the whole output is compared.
- role: fixer
  result: accepted
  repair: 8b1b05db9e8898b3
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8b1b05db9e8898b3
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8b1b05db9e8898b3
  note: The script is rerun on fresh files with duplicates, mixed timestamps and gaps, and the whole output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8b1b05db9e8898b3
  note: The pipeline is rerun on random files with duplicates, gaps and mixed timestamps, and the whole output is
    compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 8b1b05db9e8898b3
  note: The output directory is empty and the script is rerun on other files; the hashes and interpolated values
    cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8b1b05db9e8898b3
  note: The script is rerun on random files with duplicates, gaps and mixed timestamps, and the whole output is
    compared.
earlier_turns: 9
