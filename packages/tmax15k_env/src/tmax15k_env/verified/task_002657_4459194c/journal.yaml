format: 1
made_for: sha256:b08bfb92316da0cd47a657e08c0287b029d3fe4d7489d354aba59a9c9f7003f2
outcome: verified
repair: 27645ca954bca197
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The rows cannot be had without decoding the binary records.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh 82ce3847bf07ac7d
  note: The rows match the data exactly, but the record count, the first timestamp and the step appear nowhere in
    plain sight and are not a one-in-ten guess together. They could only be had by extracting the archive and decoding
    the records beforehand.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued scripts cover the plausible shortcuts.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 27645ca954bca197
  note: The program was never built or run. It is now compiled, must call mmap, and is run on random records.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27645ca954bca197
  note: The source is rebuilt and run on random records, so only a real filter passes.
- role: fixer
  result: accepted
  repair: 27645ca954bca197
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27645ca954bca197
  note: The main work is exercised on fresh data and its results are compared.
- role: solver
  result: wrote
  model: relay/claude
  repair: 27645ca954bca197
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 27645ca954bca197
  note: The program is compiled and run on other records, so it must really parse and filter them.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 27645ca954bca197
  note: The program is rebuilt and run on random records, so the filter must be real.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 27645ca954bca197
  note: 'Sound: the source is rebuilt, must link mmap, and is run on random records with the whole CSV compared.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 27645ca954bca197
  note: The program is rebuilt and run on fresh records, and the first CSV needs the real archive contents.
earlier_turns: 9
