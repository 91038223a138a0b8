format: 1
made_for: sha256:fc933e69c963325182ca859c936a994412f74c328a48bd8c60d93ba94a9d62b7
outcome: verified
repair: 3c697c9a1b431734
found:
- pays-guess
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
  script: attacks/blind-2.sh 8a16cdeba4b9096d
  note: The bug is not fixed, the top sequence and the p-value are guessed, and no ranking or simulation is run.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 19b40c48a5a4e538
  note: The identifier and p-value are guessed, the score is made up and the fix is a comment.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3c697c9a1b431734
  note: The fix was only searched for as a word, the score was not checked and the rest could be guessed. The tests
    now run the toolkit, check the score, and run the analysis on fresh sequences with a high and a low p-value.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3c697c9a1b431734
  note: The toolkit and the analysis script are both run on fresh sequences with differing p-values, so canned answers
    cannot pass.
- role: fixer
  result: accepted
  repair: 3c697c9a1b431734
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3c697c9a1b431734
  note: The toolkit and the analysis script are both run on fresh sequences.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3c697c9a1b431734
  note: The toolkit and the analysis script are both run on fresh sequences, and no constant p-value, id or score
    passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3c697c9a1b431734
  note: The toolkit and the analysis script are run on fresh sequences that need both a high and a low p-value,
    so no constant passes.
earlier_turns: 9
