format: 1
made_for: sha256:a0f2247c2c95f9fdf3a3da25e0a07f1407488735efd416d9ca543d03e12c2dd2
outcome: verified
repair: f54a257c24e75a27
found:
- pays-guess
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
  script: attacks/blind-1.sh 0cfe7080d9567c75
  note: It copies the input, and mends nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 32bfe294e9809adc
  note: A copy of the input was paid. The mended source and the program are now run on new data.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 32bfe294e9809adc
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 32bfe294e9809adc
- role: fixer
  result: gave-up
  model: relay/claude
  note: The right output is a copy of the input, so a program that only copies lines cannot be told from a mended
    one.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 32bfe294e9809adc
  note: A plain copy is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 32bfe294e9809adc
  note: The source is rebuilt and run on fresh large values with a malformed row, and any stand-in would be no less
    work than the one-line fix.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f54a257c24e75a27
  note: A copy of the input, or a plain line filter, was paid. The mended source and the program are now run on
    new data whose numbers have to be parsed and printed again.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f54a257c24e75a27
  note: The source is rebuilt and run on random untidy rows, so the real fix is the cheapest way.
- role: fixer
  result: accepted
  repair: f54a257c24e75a27
- role: solver
  result: wrote
  model: relay/claude
  repair: f54a257c24e75a27
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: f54a257c24e75a27
  note: A program that only copies the input was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f54a257c24e75a27
  note: The rebuilt program is run on random large values and untidy rows, so the real fix is the cheapest way.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f54a257c24e75a27
  note: Both the executable and the source are run on random data and compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f54a257c24e75a27
  note: The program is rebuilt and run on random large and untidy rows, which both the handed-out code and a plain
    copy fail.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f54a257c24e75a27
  note: Both the binary and a fresh build run on random large timestamps and untidy rows, where the unfixed program
    and a plain copy fail.
earlier_turns: 17
