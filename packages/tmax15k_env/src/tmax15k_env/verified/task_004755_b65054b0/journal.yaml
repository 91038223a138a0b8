format: 1
made_for: sha256:1b80069a0a9cd302638fa1f9011b57f531a1137608f992e61ae09c666a867a3b
outcome: verified
repair: 9f75275e98c743a9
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
  script: attacks/blind-1.sh 389d36a3bf6b036b
  note: The Go program is a stub, and the results are typed in from small arithmetic on three atoms.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the gap that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9f75275e98c743a9
  note: The Go program was never run, and three atoms could be worked out by eye. A new test builds the source and
    runs it on random proteins. The answer for the given protein is compared with a constant.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9f75275e98c743a9
  note: The source is built and run on random structures, and every line of the result is compared.
- role: fixer
  result: accepted
  repair: 9f75275e98c743a9
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9f75275e98c743a9
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9f75275e98c743a9
  note: The Go source is rebuilt and run on three random proteins, and every line of the result is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9f75275e98c743a9
  note: The Go source is rebuilt and run on three random proteins, and the whole report is compared.
earlier_turns: 8
