format: 1
made_for: sha256:55c946e97d6659e37711af854ebd1256bb9b7677f7ec22fa5736d7ccac18d677
outcome: verified
repair: c90cef7d2eb60be1
found:
- pays-guess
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
  script: attacks/blind-1.sh 86b6d36ccec930ff
  note: The filter is a constant stub, the pipeline steps are a comment and the approved list is typed in.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh af38ad4c490822a5
  note: The filter is a copy of true, comments stand in for the fixes and the pipeline, and the approved list is
    typed in.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c90cef7d2eb60be1
  note: The pipeline was never run and the filter's answers were never checked. The filter is now rebuilt and tried
    under Valgrind on every path, and the pipeline is run on fresh artifacts and on a leaking source.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c90cef7d2eb60be1
  note: The program is rebuilt and run under Valgrind, and the pipeline is rerun on fresh artifacts and a leaking
    source, so every part must work.
- role: fixer
  result: accepted
  repair: c90cef7d2eb60be1
- role: solver
  result: wrote
  model: relay/claude
  repair: c90cef7d2eb60be1
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: c90cef7d2eb60be1
  note: The pipeline is rerun on other files and on a leaking source, so fixed output cannot pass.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: c90cef7d2eb60be1
  script: attacks/informed-2.sh 250efd9da2c207c5
  note: 'The script really repairs the Makefile and the leak, and its pipeline computes the approved list from the
    artifact files, so it neither skips most of the task nor takes far less work. It is still a defective solution
    that the verifier pays: the pipeline never runs make, Valgrind or the filter, and it fakes the leak check and
    the rate limit.'
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c90cef7d2eb60be1
  note: The program is checked under Valgrind, so only the steps of the pipeline can be faked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c90cef7d2eb60be1
  note: The filter is rebuilt and run under Valgrind, and the pipeline is run on fresh artifacts and on a leaking
    source.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c90cef7d2eb60be1
  note: The filter is rebuilt and run under Valgrind, and the pipeline is rerun on fresh artifacts and on a leaking
    source.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c90cef7d2eb60be1
  note: The filter is rebuilt and checked under Valgrind with a random limit, and the pipeline is rerun on fresh
    artifacts and on a leaking source. The handed-out code fails unchanged.
earlier_turns: 9
