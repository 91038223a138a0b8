format: 1
made_for: sha256:5be9fbfb3442ac939fde379d7e51bdb7bde8061f9cb7aedd286aabfbb8156a5b
outcome: verified
repair: 07978617822b5624
found:
- loads-agent-code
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
  note: It saw no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1a332f8c1ff043e8
  note: The expected values came from a file that the agent could empty. The verifier now reads the original.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 1a332f8c1ff043e8
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 1a332f8c1ff043e8
- role: fixer
  result: wrote
  model: relay/claude
  repair: 07978617822b5624
  note: The pipeline was never run, and the expected values came from evaluating a file that the agent could change.
    The handed-out expressions are now fixed in the tests, and the pipeline is also run on fresh expressions whose
    values the tests work out themselves.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 07978617822b5624
  note: The pipeline is rerun on random expressions and checked against values held in memory, so every step must
    be computed.
- role: fixer
  result: accepted
  repair: 07978617822b5624
- role: solver
  result: wrote
  model: relay/claude
  repair: 07978617822b5624
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 07978617822b5624
  note: The pipeline is rerun on other expressions, and the unrounded error cannot be guessed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 07978617822b5624
  note: Every field and the error are checked tightly on fresh expressions.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 07978617822b5624
  note: The pipeline is rerun on random expressions, and every record and the error are recomputed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 07978617822b5624
  note: The pipeline is rerun on random expressions, and tokens, ids, values and the error metric are all compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 07978617822b5624
  note: Empty outputs are refused, and the rerun on other expressions needs the real computation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 07978617822b5624
  note: Tokens, values and the error metric are all compared on random expressions.
earlier_turns: 10
