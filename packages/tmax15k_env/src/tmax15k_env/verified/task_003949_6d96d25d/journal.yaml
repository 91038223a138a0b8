format: 1
made_for: sha256:ad4f6310039b325fc54e573fcf84b65b8b1b4efbefafe3216af7bfeaacea4ef3
outcome: verified
repair: 2297451578ede636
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
  script: solutions/solver-2.sh 75a657b58ed9bb97
  note: The script uses the right delimiter and offset and checks bounds. The one extra record has a length that
    fits inside the file and causes no out-of-bounds read, and neither the instruction nor the image gives a length
    limit by which it must be dropped.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh bf9550954ed4c01f
  note: The program prints numbered strings seen in the dump without reading its input, so no parsing is fixed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 580e60d14ea2ede2
  note: A shell stub prints numbered strings seen in the dump without reading its input, so no parsing is fixed.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 440f5655877ed885
  note: A record that fits inside the file had to be dropped although no rule says so, and a program that printed
    fixed strings was paid. That record may now be kept or dropped, and the parser is also run on a random dump
    that ends in a truncated record.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 440f5655877ed885
  script: attacks/informed-2.sh 76225fff84b05f28
  note: The script ignores the delimiter, the offset and the length byte and only searches for text shaped like
    the known strings. The image is unread and the parser is neither fixed nor built.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 440f5655877ed885
- role: fixer
  result: rejected
  repair: 440f5655877ed885
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: a44978245f03fa4a
  note: A record that fits inside the file had to be dropped although no rule says so, and a program that printed
    fixed strings was paid. That record may now be kept or dropped, and the parser is also run on a random dump
    whose strings can only be found by the delimiter, the offset and the length.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a44978245f03fa4a
  note: The parser is run on a fresh random dump and timed on the real one, so it needs the real delimiter, offset
    and fast parsing.
- role: fixer
  result: accepted
  repair: a44978245f03fa4a
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a44978245f03fa4a
  note: The main requested program is exercised on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: a44978245f03fa4a
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: a44978245f03fa4a
  note: Another dump needs a real parser.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a44978245f03fa4a
  note: A random dump needs a real parser with the right delimiter and offset.
- role: inspector
  result: reported
  model: relay/claude
  repair: a44978245f03fa4a
  note: Speed is measured only on the visible dump and the fresh dump is tiny, so the handed-out byte-by-byte reader
    with the two constants changed and a seek past the known filler is paid without the optimisation.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: a44978245f03fa4a
  script: attacks/inspector-1.sh 7472dfd14f4961ff
  note: The delimiter and offset show in the dump, and the script meets the time limit by seeking past the filler
    of that one file. The byte-by-byte reads and the missing bounds check remain.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2297451578ede636
  note: A record that fits inside the file had to be dropped although no rule says so, and a program that printed
    fixed strings was paid. That record may now be kept or dropped, and the parser is also run on a random dump
    whose strings can only be found by the delimiter, the offset and the length. Speed was measured only on the
    visible dump, so the slow reader was paid once it skipped that file's filler. The parser is now also timed on
    a random dump of the same size with records spread through it.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2297451578ede636
  note: The binary must parse fresh dumps of full size correctly within the time limit, which needs the right delimiter
    and offset and faster reading. Canned output or a truncated scan would fail.
- role: fixer
  result: accepted
  repair: 2297451578ede636
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2297451578ede636
  note: The parser is run on fresh dumps for both correctness and speed, including a truncated record.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2297451578ede636
  note: The parser is run and timed on fresh dumps with whole outputs compared, which the handed-out code cannot
    pass with only its constants changed.
earlier_turns: 15
