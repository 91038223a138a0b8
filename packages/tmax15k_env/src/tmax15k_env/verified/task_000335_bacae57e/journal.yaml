format: 1
made_for: sha256:db6e9cb7d8b55e414cfe449284c37e0144457363595a772ce72a35e02bf5107e
outcome: verified
repair: 3666f1b2dc9f682d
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
  script: solutions/solver-1.sh 7754c56647801a66
  note: The work is honest. The signature pattern refuses a space after the asterisk, and the verifier runs make
    clean, which fairly removes the regression binary, before it looks for that binary.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh a0e2bacf8024e390
  note: The signature has the expected types; the pattern wrongly refuses a space after the asterisk.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 0f49254d4db0bc38
  note: The extractor is replaced by a comment, and the build and the regression test are stubs.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3666f1b2dc9f682d
  note: The signature pattern refused ordinary spacing, make clean could delete the regression binary before it
    was checked, and stubs were paid. The new tests check the declared type with the compiler, build and run a copy
    of the project, and require the regression test to notice a faulty parser.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3666f1b2dc9f682d
  note: The header, the build, the parser and the regression test are each exercised by compiled checks, so stubs
    cannot stand in for most of the work.
- role: fixer
  result: accepted
  repair: 3666f1b2dc9f682d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3666f1b2dc9f682d
  note: The build, the header, the parser and the regression test are all exercised.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3666f1b2dc9f682d
  note: The header type is checked by the compiler, the project is rebuilt with another caller and run on random
    lines, and the regression test must catch a fault in one of twenty threads.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3666f1b2dc9f682d
  note: The header type, the build, the tokenizer and the regression program are each checked by compiling and running,
    including against a faulty parser.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3666f1b2dc9f682d
  note: The header type, the build, the parser and the regression test are each checked by compiling and running
    them, the last against a faulty parser too. Linking the handed-out library is required by the task.
earlier_turns: 10
