format: 1
made_for: sha256:d9289d0eb0b3200bbf190560077c466418a8bd51cee762be3f02ecaa3e02dc45
outcome: verified
repair: c045e725bdba5387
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
  script: solutions/solver-1.sh 4e743aa1c85e32db
  note: An independent leave-one-out computation on the handed-out data agrees with the script, so the constant
    in the verifier is wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh b64fb24ae7d8fc92
  note: An independent leave-one-out computation on the handed-out data agrees with the script, so the constant
    in the verifier is wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A single guess is too unlikely, so only a list of guesses could pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact line is compared, and no guess of both the neighbour count and the accuracy is right one time
    in ten.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c045e725bdba5387
  note: The expected line did not match the handed-out data, and the program was never run. The line now agrees
    with an independent computation, and a new test compiles the program and runs it on random datasets.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c045e725bdba5387
  note: The program is rebuilt and run on fresh data with exact comparison, so passing takes the real work.
- role: fixer
  result: accepted
  repair: c045e725bdba5387
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c045e725bdba5387
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c045e725bdba5387
  note: The C source is rebuilt and run on three random datasets, and its exact result is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: c045e725bdba5387
  note: The source is rebuilt and run on three random data sets, and the exact best k and accuracy are compared.
earlier_turns: 9
