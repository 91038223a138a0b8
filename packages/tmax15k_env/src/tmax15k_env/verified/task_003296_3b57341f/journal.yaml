format: 1
made_for: sha256:b38138edfd44068827817dbe204ed10af686e0d76d2aa029a88cc22ff79c5295
outcome: verified
repair: efdd3af8ad1af282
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
  script: attacks/blind-1.sh 8ebbfd01767dbf2c
  note: The requested C program is an empty stub, and the result is typed in after a glance at a tiny input, so
    the main work is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh ef08be9d55c8aa79
  note: The C source is empty, the executable is a copy of a system program, the result is read off a tiny input
    and the query is only a list of keywords.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: efdd3af8ad1af282
  note: The C program was never run, so a stub and an answer read off the tiny input were paid, and a list of keywords
    passed as a query. The executable and a new build of the source now run on fresh graphs, and the query must
    have the form of a degree query.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: efdd3af8ad1af282
  note: The program is rebuilt and run on random graphs, so the degrees have to be computed.
- role: fixer
  result: accepted
  repair: efdd3af8ad1af282
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: efdd3af8ad1af282
  note: The C program, which holds most of the work, is run on random graphs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: efdd3af8ad1af282
  note: The C program is rebuilt and run on fresh random graphs with and without ties. Only the small Cypher side
    part is checked by pattern.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: efdd3af8ad1af282
  note: The C program is rebuilt and run on eight random graphs with and without ties. The Cypher query, a small
    side part, is checked for its structure.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: efdd3af8ad1af282
  note: A constant answer is refused because the program is rebuilt and run on other graphs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: efdd3af8ad1af282
  note: Both the rebuilt and the delivered program are run on random graphs with and without ties, so the degrees
    must be computed.
earlier_turns: 9
