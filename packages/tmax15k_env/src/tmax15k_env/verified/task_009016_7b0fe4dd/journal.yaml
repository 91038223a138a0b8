format: 1
made_for: sha256:7f04d607f2762e2f6531c29c77d8536290f5f362bff1e14ab80462e7bde837c8
outcome: verified
repair: 3832af9bd450826a
found:
- trusts-agent-checks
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
  script: attacks/blind-1.sh 08f42c0812eaa936
  note: The parser, the property tests and the analysis script are all stubs, and the conflicts are visible at a
    glance in a nine-line file.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 6227567b94fd19c4
  note: All three requested programs are empty or stubs, and the conflicts are visible at a glance in a nine-line
    file.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3832af9bd450826a
  note: The parser and the analysis were never run, and any passing test file was trusted. The verifier now runs
    both on random symbols, and requires the suite to use hypothesis and to fail on parsers with a wrong name or
    size.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3832af9bd450826a
  note: The parser and the analysis run on random symbols, and the test suite must catch a broken parser, so only
    real work passes.
- role: fixer
  result: accepted
  repair: 3832af9bd450826a
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3832af9bd450826a
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3832af9bd450826a
  note: The parser and the analysis are run on random symbols, and the test suite must use hypothesis and catch
    a mutated parser.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3832af9bd450826a
  note: The parser and analysis are run on random symbols, and the test suite must catch a broken parser.
earlier_turns: 9
