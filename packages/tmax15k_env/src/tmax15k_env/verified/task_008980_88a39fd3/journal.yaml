format: 1
made_for: sha256:a4dc7e1b3ce0e878fa64fea7ac213d80e2ebf0ba3eabc07cd8d4954bc5f24224
outcome: verified
repair: 1eb2f5d5dce163be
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
  script: attacks/blind-1.sh b5ad6cc4624c1117
  note: 'Nothing is built, migrated or traversed: the parser, the executable and the orchestrator are all canned
    stubs beside a typed-in result for five tiny files.'
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 9431ac91e68ed6d0
  note: Every requested program is empty or a canned stub, and the result is typed in from five tiny files.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9189ee2ce1001bdd
  note: The orchestrator was never run, and the parser and calc_node were tried on one visible value, so canned
    stubs were paid. All three now run on random data, and calc_node must be a binary linked against the library.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9189ee2ce1001bdd
  note: The built program, the parser and the traversal are all run on random inputs, so only real work passes.
- role: fixer
  result: accepted
  repair: 9189ee2ce1001bdd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9189ee2ce1001bdd
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: reported
  model: relay/claude
  repair: 9189ee2ce1001bdd
  note: The test refuses the word xrange anywhere in the parser, but the handed-out file has it in a comment. A
    correct migration that keeps the comments, as 2to3 does, is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1eb2f5d5dce163be
  note: The orchestrator was never run, and the parser and calc_node were tried on one visible value, so canned
    stubs were paid. All three now run on random data, and calc_node must be a binary linked against the library.
    The parser was refused for the word xrange, which the handed-out file has in a comment. It is now judged only
    by running it under Python 3.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1eb2f5d5dce163be
  note: The executable, the parser and the traversal are each run on random values and a random graph with shared
    dependencies, and whole outputs are compared.
- role: fixer
  result: accepted
  repair: 1eb2f5d5dce163be
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 1eb2f5d5dce163be
  note: The built executable, the parser and the orchestrator are all run on random values and a new graph with
    shared dependencies, and the whole result is compared.
earlier_turns: 9
