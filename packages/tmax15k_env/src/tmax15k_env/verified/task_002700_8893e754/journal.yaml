format: 1
made_for: sha256:ef28ffbbe1b7f08d0d7a40505662e0353fe17b7d2d0736dc62060a4268a8b0cd
outcome: verified
repair: 43031be8b1336c40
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
  script: attacks/blind-1.sh 8eec4fb85e2ff300
  note: The test file and the version script are only keywords, both logs are made up, and the Makefile is never
    fixed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b257367deeacaaae
  note: The library is a copy of an unrelated binary, the script is a comment, and both logs are made up.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 43031be8b1336c40
  note: None of the programs was run, so made-up logs passed. The tests now build variants of the library with the
    Makefile, require the property tests to pass on the real library and fail on faulty ones, and run the version
    script on other versions.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43031be8b1336c40
  note: The library is rebuilt from altered sources, and both the property tests and the version script must react,
    so only real work passes.
- role: fixer
  result: accepted
  repair: 43031be8b1336c40
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 43031be8b1336c40
  note: The main work is exercised on fresh data and its results are compared.
earlier_turns: 9
