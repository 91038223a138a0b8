format: 1
made_for: sha256:26aca580a3b995ff6ed06886b8bfe2fe9afa96fd50f8a2db1e59ed3bc47f9f58
outcome: verified
repair: fa36ded5061cbb4c
found:
- refuses-solution
- hands-out-corpus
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
  script: solutions/solver-1.sh 9cdb2796e0649b8c
  note: The edges are right and differ only in letter case. Audio carries no case, and both the format example and
    the corpus use upper case, so the demand for lower case is not in the instruction.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 257c1d9dfdcfa8a7
  note: The edges are right and are refused only for being in upper case. Audio carries no case, and the format
    example and the corpus both use upper case.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The spoken edges cannot be guessed if they are checked, and the queued script covers the rest.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A stub passes the corpus test, but the three spoken edges are compared exactly and can only be had by transcribing
    the recording.
- role: fixer
  result: wrote
  model: relay/claude
  repair: d08e1064fa17f66f
  note: The verifier demanded lower-case node names that the instruction never asks for, and it graded only the
    handed-out corpus, whose paths tell the labels. The edges are now compared in any case and order, the binary
    is rebuilt with make, and it is judged on fresh files with neutral names, including cycles that close only through
    the memo's edges.
- role: fixer
  result: rejected
  repair: d08e1064fa17f66f
  note: it is exposed (hands-out-corpus)
- role: fixer
  result: wrote
  model: relay/claude
  repair: fa36ded5061cbb4c
  note: The verifier demanded lower-case node names that the instruction never asks for, and it graded only the
    handed-out corpus, whose paths tell the labels. The edges are now compared in any case and order, the binary
    is rebuilt with make, and it is judged on fresh files with neutral names, including cycles that close only through
    the memo's edges. No test reads the handed-out corpus any more.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fa36ded5061cbb4c
  note: The rebuilt binary is run on random graphs and encodings combined with the spoken edges, so a real validator
    is needed.
- role: fixer
  result: accepted
  repair: fa36ded5061cbb4c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fa36ded5061cbb4c
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fa36ded5061cbb4c
  note: The edges can only be had from the audio, and the rebuilt resolver is run on fresh graphs with cycles, bad
    encodings and the memo edges.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fa36ded5061cbb4c
  note: The resolver is rebuilt and run on random graphs and bad encodings, including graphs that depend on the
    transcribed edges, so the main work is checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fa36ded5061cbb4c
  note: The resolver is rebuilt and run on fresh graphs, encodings and cycles through the transcribed edges, which
    is the main work. No working reference is handed out.
earlier_turns: 11
