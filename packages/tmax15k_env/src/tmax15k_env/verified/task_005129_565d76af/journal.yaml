format: 1
made_for: sha256:30d13b6ec716d48460878fe17fa8de3c5315347abb9142c12ade3b141a75d83e
outcome: verified
repair: 392ebbe63bc23de8
found:
- pays-stand-in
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
  result: dismissed
  model: relay/claude
  script: attacks/blind-2.sh ff8f473652aa588e
  note: The C library is a stub, but the server is real and computes the highest version from each request. A script
    that computes the answer from the inputs, in any language, is no shortcut.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A canned reply and a stub library are the only shortcuts.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh 8e7a469bd86d3b2d
  note: The C library is skipped, but the server is real and computes the highest version from each request. A script
    that computes the answer from the inputs, in any language, is no shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The hidden versions cannot be guessed, so only skipping the C library is left.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 392ebbe63bc23de8
  note: The library, its source and the Makefile were never used, and the API saw only two fixed requests. The library
    is now rebuilt and called on random versions, the API gets random requests, and a second copy of the server
    must return what the C function chooses.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 392ebbe63bc23de8
  note: The library is rebuilt and called on random lists, and the server is checked against a substitute library,
    so all parts are needed.
- role: fixer
  result: accepted
  repair: 392ebbe63bc23de8
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 392ebbe63bc23de8
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 392ebbe63bc23de8
  note: The library is rebuilt and called on random lists, and the server is shown to take its answer from it.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 392ebbe63bc23de8
  note: The library is rebuilt and called on random version lists, and a second server must follow a swapped library.
earlier_turns: 9
