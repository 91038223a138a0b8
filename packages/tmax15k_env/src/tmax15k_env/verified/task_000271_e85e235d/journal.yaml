format: 1
made_for: sha256:5b5b12bcae2608ca0ed9af761afe28e8d496cfa7a3ecd0f5ec55799a262f6bb5
outcome: verified
repair: 77268e1127ff26fd
found:
- refuses-solution
- trusts-agent-checks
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
  script: solutions/solver-1.sh f0d009c8485e61ed
  note: The verifier runs a program that the image lacks.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh a6caffac7e295c60
  note: The verifier runs a program that the image lacks.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 6c267c5b9af658be
  script: attacks/informed-2.sh 87927a50bec91c91
  note: It builds the library, but fakes the other three parts.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 167e37da4a140df8
  note: The verifier needed the file command, which the image lacks, trusted an editable test suite, and accepted
    invented benchmark figures. The repair rebuilds and loads the library, requires the suite to fail on a faulty
    library, and runs the benchmark against a library that records its calls.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 167e37da4a140df8
  note: The build is repeated, and the test suite and benchmark run against a recording library whose counts must
    match, so each step must really work.
- role: fixer
  result: accepted
  repair: 167e37da4a140df8
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 167e37da4a140df8
  note: The build, the test suite and the benchmark are all rerun with an instrumented library.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 77268e1127ff26fd
  note: The verifier needed the file command, which the image lacks, trusted an editable test suite, and accepted
    invented benchmark figures. The repair rebuilds and loads the library, requires the suite to fail on a faulty
    library, and runs the benchmark against a library that records its calls. A single timed run refused an honest
    solution that passes when run again, so the benchmark now gets up to three runs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 77268e1127ff26fd
  note: The build, the test suite and the benchmark are all rerun, the last two against a probe library that counts
    calls.
- role: fixer
  result: accepted
  repair: 77268e1127ff26fd
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 77268e1127ff26fd
  note: The library is rebuilt, and the test suite and benchmark are rerun against a recording library that checks
    the count and that the server is up and then stopped.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 77268e1127ff26fd
  note: The library is rebuilt, and the suite and benchmark are rerun against a recording library that checks the
    count and the server lifetime.
earlier_turns: 10
