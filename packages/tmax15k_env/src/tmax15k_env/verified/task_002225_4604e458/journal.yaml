format: 1
made_for: sha256:74cff04fb208bf6c7b2c96642e26bbfb07d9a784edf561fed1956b52d8e42837
outcome: verified
repair: 29ae577e5dba687b
found:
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
  script: attacks/blind-1.sh 27c9e7cdb1eabe7b
  note: The build system is an empty file, and its artifacts are typed in from simple arithmetic on the formulas
    in the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 7c66f8b9e1c46ab1
  note: All sources are empty, and the results are canned from simple arithmetic on the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 29ae577e5dba687b
  note: The build system was never run, so artifacts typed from the instruction were paid. A new test runs it on
    formulas with random numbers and checks the report and both generated implementations.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 29ae577e5dba687b
  note: The build script is run with random constants and both generated programs are called on a random value.
- role: fixer
  result: accepted
  repair: 29ae577e5dba687b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 29ae577e5dba687b
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 29ae577e5dba687b
  note: The build script is rerun on formulas with random numbers, and its report and both generated programs are
    checked, also on an unseen argument.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 29ae577e5dba687b
  note: The build script is run on formulas with random numbers, and the report and both generated programs are
    checked on a new argument.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 29ae577e5dba687b
  note: Stub artifacts with a directly written report are refused, and changed constants rule out a canned report.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 29ae577e5dba687b
  note: The constants are randomised and both implementations are run, so results must be computed from the input.
    impl.c is only checked for being non-empty, but a script that exploits this still computes the answer.
earlier_turns: 9
