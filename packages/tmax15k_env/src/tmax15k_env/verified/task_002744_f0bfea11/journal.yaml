format: 1
made_for: sha256:e0c651cf1f285f6ef08fa81c54c3b2da4039809bf42a587bf20f2dab76e5b2a5
outcome: verified
repair: cc64c546706d6713
found:
- pays-comments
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
  script: attacks/blind-1.sh 2bfb2ffb1b5bfe9b
  note: The script fills the log with invented lines and replaces the daemon with a stub. It neither repairs the
    build nor the parser, and it processes no packet.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 167823ce94d6bb7e
  note: The log is just a list of numbers and the daemon is a copy of /bin/true, so none of the debugging or parsing
    is done.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: cc64c546706d6713
  note: The verifier only counted lines of the log, so any text and a stub daemon were paid. It now counts only
    real records of the capture, looks for the requested assertions, rebuilds the daemon with make, and compares
    what it posts for a new random stream that includes invalid lengths.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: The log can be forged, but the daemon is rebuilt and must parse a random stream with invalid lengths exactly,
    which needs the real fixes.
- role: fixer
  result: accepted
  repair: cc64c546706d6713
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: The main requested program is run on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: cc64c546706d6713
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: The daemon is rebuilt and fed another stream, so it needs the real fix.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: The rebuilt daemon must parse a fresh random stream correctly, which takes the real build and parser fixes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: The daemon is rebuilt and must post exactly the valid records of a random stream with several kinds of bad
    length.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: The daemon is rebuilt from a clean copy and fed a random stream with several invalid lengths, and its posts
    are compared in full.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: An invented log with the parser left broken was refused; a new stream needs the real fix.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc64c546706d6713
  note: The rebuilt daemon is fed a random stream with bad lengths and its posts are compared exactly, so the real
    fix is needed.
earlier_turns: 10
