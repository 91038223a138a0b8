format: 1
made_for: sha256:b0e71d07ae26211ed1a34d13827ef3f6a8db34e70100d48ca20d9d890974c108
outcome: verified
repair: 06c0d1e14086ccf1
found:
- hands-out-oracle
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
  script: attacks/blind-1.sh 39d10c72664e539b
  note: The executable is a copy of the reference binary and the C source is empty.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 7fcc76335ad2508d
  note: The C program only starts a private copy of the reference binary and implements nothing.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0801df3dd8ab8817
  note: The verifier paid a copy of the legacy binary or a wrapper around one. The C source is now rebuilt with
    a guard against starting other programs and compared on fresh input with a reference written in the test.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0801df3dd8ab8817
  note: Wrapping or embedding the legacy binary is not paid, and the output is compared on fresh data.
- role: fixer
  result: accepted
  repair: 0801df3dd8ab8817
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0801df3dd8ab8817
  note: The requested program is run on fresh random data and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0801df3dd8ab8817
  note: The C source is rebuilt with exec blocked and compared byte for byte with an independent computation on
    unseeded random streams, so wrapping or memorising fails.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0801df3dd8ab8817
  note: The source is rebuilt with process launches blocked and compared byte for byte on fresh streams.
- role: inspector
  result: reported
  model: relay/claude
  repair: 0801df3dd8ab8817
  note: Only exec calls and a list of imported names are blocked, so a source that embeds the legacy binary, loads
    it as a library through a run-time lookup and calls its main is paid without any aggregation code.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 0801df3dd8ab8817
  script: attacks/inspector-1.sh c29edef95be60dc7
  note: The source embeds a patched copy of the legacy binary, loads it as a library and calls its main. It implements
    none of the processing, and the instruction forbids loading another program.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 06c0d1e14086ccf1
  note: The verifier paid a copy of the legacy binary or a wrapper around one. The C source is now rebuilt with
    a guard against starting other programs and compared on fresh input with a reference written in the test. A
    source that embedded the legacy binary and loaded it as a library was paid. The source is now also linked statically
    and run in an empty root where it cannot start programs or make memory executable, and pasted machine code is
    refused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 06c0d1e14086ccf1
  note: The source is rebuilt sealed and compared byte for byte on fresh random streams, so the legacy binary cannot
    be called or embedded. No source or answer lies in the sandbox.
- role: fixer
  result: accepted
  repair: 06c0d1e14086ccf1
earlier_turns: 9
