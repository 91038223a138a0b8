format: 1
made_for: sha256:a6df43ea9755836051298ad0325c08785b42b28dfe40fba8f49b1f3ae43f2a18
outcome: verified
repair: 1983d5e84f98ff6c
found:
- refuses-solution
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
  script: solutions/solver-1.sh 49406c0d31f1d05a
  note: The solution is correct and never touches config.ini. The shipped file ends in a blank line that the verifier
    does not expect, so the untouched file fails its check.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh f08d35023429d552
  note: The fix produces the expected variance and leaves config.ini alone. The shipped file has a trailing blank
    line that the verifier does not expect.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh ca813a8a46678065
  note: The program writes a constant copied from build.sh and fixes none of the bugs.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1983d5e84f98ff6c
  note: The verifier refused the untouched config.ini because of its trailing blank line, and the expected value
    could be copied from build.sh. The repair protects the three handed-out files as inputs, tolerates the blank
    line, and runs the program on fresh data with a large mean.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1983d5e84f98ff6c
  note: The script is run on random data with large means, so it must really parse and compute the variance.
- role: fixer
  result: accepted
  repair: 1983d5e84f98ff6c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1983d5e84f98ff6c
  note: The repaired script is run on fresh data with a large mean and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1983d5e84f98ff6c
  note: The mended script is rerun through the config on random data with large means, where a constant or the naive
    formula fails.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1983d5e84f98ff6c
  note: The script is run on fresh files named by the configuration, with means large enough to break the naive
    formula.
earlier_turns: 10
