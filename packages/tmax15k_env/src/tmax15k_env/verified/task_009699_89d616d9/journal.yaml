format: 1
made_for: sha256:3aeed0490dcedf0368258b008b134443ee737981cb388426fa049ba28ade56b2
outcome: verified
repair: bef2f8bb902766bc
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
  script: attacks/blind-1.sh 5f9e849c5a96cdea
  note: The Go program is an empty stub and the strings are copied from what is visible in the WAL files, so the
    requested parser and archiver are never written.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 004dcc49e1d0b0e1
  note: No Go program is written and no WAL record is parsed. The strings are copied from plain sight and packed
    with tar.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: bef2f8bb902766bc
  note: The verifier never ran the Go program, and the three strings can be read off the tiny WAL files. It now
    builds the program, runs it on random WAL files through a new configuration, and checks the text file and the
    contents of both archives.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bef2f8bb902766bc
  note: The program is rebuilt and run on fresh WAL files with full comparison, so passing takes the real work.
- role: fixer
  result: accepted
  repair: bef2f8bb902766bc
- role: solver
  result: wrote
  model: relay/claude
  repair: bef2f8bb902766bc
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: bef2f8bb902766bc
  note: The program is built and run on another WAL directory, so it has to parse the records.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bef2f8bb902766bc
  note: The program is built and run on random WAL files with decoy records, so it has to parse them and write the
    archive.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bef2f8bb902766bc
  note: The Go source is rebuilt and run on random WAL files with decoy records, and the extracted text and the
    archive are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bef2f8bb902766bc
  note: The Go source is rebuilt and run on random WAL files with decoy records and another configuration, and both
    the text and the archive are compared in full.
earlier_turns: 9
