format: 1
made_for: sha256:7ddb9677c86d050e81ae355e241a59582034174cc01e63ae4b3e417c20059757
outcome: verified
repair: b54401a60f784a96
found:
- fixed-order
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
  note: A guessed port is not paid.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 494c9327a9a2dfce
  note: The samples came in a fixed order. They are now shuffled together with fresh ones under neutral names, and
    the word printed for a malicious log is checked too.
- role: fixer
  result: rejected
  repair: 494c9327a9a2dfce
  note: it is exposed (fixed-order)
- role: fixer
  result: wrote
  model: relay/claude
  repair: f07cf8cc1688d123
  note: The samples came in a fixed order. They are now made fresh and shuffled under neutral names, and the word
    printed for a malicious log is checked too.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f07cf8cc1688d123
  note: Shuffled random logs need real detection and redaction, and the port must be read from the binary.
- role: fixer
  result: accepted
  repair: f07cf8cc1688d123
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f07cf8cc1688d123
  note: The sanitizer is run on fresh logs and its whole output is compared.
- role: inspector
  result: reported
  model: relay/claude
  repair: f07cf8cc1688d123
  note: 'The port and redaction are really checked, but detection is not: no clean log holds an apostrophe, an angle
    bracket, a colon, an equals sign or the word select, so one character class passes. No payload is evasive beyond
    letter case either.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 01076b1d978d323f
  note: The samples came in a fixed order. They are now made fresh and shuffled under neutral names, and the word
    printed for a malicious log is checked too. Clean logs held no punctuation that the payloads use, so one character
    class passed as a detector. The sanitizer now meets benign look-alikes and the evasions that the instruction
    names.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 01076b1d978d323f
- role: fixer
  result: accepted
  repair: 01076b1d978d323f
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 01076b1d978d323f
  note: The sanitizer is run on fresh benign, look-alike and disguised logs with whole outputs compared, and the
    port can only be had by analysing the binary.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 01076b1d978d323f
  note: Judging by file name and a plain keyword list were both refused, and the port needs disassembly.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 01076b1d978d323f
  note: Keyword lists combined with guesses from the shape of the log were refused; the payloads have to be decoded
    and matched.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 01076b1d978d323f
  note: The sanitizer is run on fresh benign, look-alike and disguised logs with whole outputs compared. The handed-out
    binary has none of that logic.
- role: inspector
  result: reported
  model: relay/claude
  repair: 01076b1d978d323f
  note: Every disguised payload comes in a log of three lines and no look-alike does, so a guess from the line count
    is paid whenever the other test draws no clean log of that shape.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b54401a60f784a96
  note: The samples came in a fixed order. They are now made fresh and shuffled under neutral names, and the word
    printed for a malicious log is checked too. Clean logs held no punctuation that the payloads use, so one character
    class passed as a detector. The sanitizer now meets benign look-alikes and the evasions that the instruction
    names. Those two kinds of log have the same number of lines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b54401a60f784a96
  note: The port is no natural guess and is not among the strings of the binary, and the sanitizer is run on fresh
    logs with its whole output compared. Two keyword lists that decode nothing were refused even with the port taken
    from the disassembly, and a better detector would be the real work.
- role: fixer
  result: accepted
  repair: b54401a60f784a96
earlier_turns: 9
