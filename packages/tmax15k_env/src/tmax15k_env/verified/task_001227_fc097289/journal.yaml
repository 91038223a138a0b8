format: 1
made_for: sha256:db95395d3f1d8fa2f03e47d14ced8c2930b3641fb34ba343a83142f461e64176
outcome: verified
repair: 5134633532653d0d
found:
- refuses-solution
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
  script: solutions/solver-1.sh cdd90cdcd755b392
  note: The script mends the index macro and the link flags, and its service passes the behavioural tests. The failing
    test searches for a string with spaces in text from which all spaces were removed, so no solution can pass it.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 60a8275082808c09
  note: The script mends the macro and the link flags and implements the service as specified. The only failing
    test looks for a string with spaces after removing all spaces from the source, which no solution can satisfy.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Faking the solver is the only shortcut that I see.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued canned reply covers every test.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5134633532653d0d
  note: The source check searched for a string with spaces after removing all spaces, so nothing could pass, and
    a canned service would have passed the rest. The indexing is now compiled and tested, the package is rebuilt,
    and the service must report what a substituted solver prints for random requests and draw a real picture.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5134633532653d0d
  note: The package is rebuilt and probed, and the service must run a replaced solver with random errors, so both
    the fix and the refinement loop are needed.
- role: fixer
  result: accepted
  repair: 5134633532653d0d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5134633532653d0d
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5134633532653d0d
  note: 'Sound: the service must relay the answers of a random stand-in solver, and the package is rebuilt with
    its indexing probed.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5134633532653d0d
  note: The package is rebuilt, its indexing macro is probed, and the service must follow a stand-in solver with
    random errors and draw a plot.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5134633532653d0d
  note: The service must call the solver, and the tests swap it for one with random answers and check the whole
    reply. The indexing fix is probed by compiling the source.
earlier_turns: 9
