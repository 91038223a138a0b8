format: 1
made_for: sha256:9319065761b4d9cfe0257570411e14e280348ff87a27888dc5e73ec74ff7ecfd
outcome: verified
repair: 705502cab8cbfe79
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
  note: Neither a list of guesses nor an emptied log was paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The alerts are compared exactly, and changing the log is not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 705502cab8cbfe79
  note: The program was never run. A new test runs the executable and a new build of the source on a random log.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 705502cab8cbfe79
  note: Both the delivered and the rebuilt program run on a fresh log, so the rolling averages have to be computed.
- role: fixer
  result: accepted
  repair: 705502cab8cbfe79
- role: solver
  result: wrote
  model: relay/claude
  repair: 705502cab8cbfe79
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 705502cab8cbfe79
  note: The program is rebuilt and run on another log, so fixed alerts cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 705502cab8cbfe79
  note: Both the binary and the rebuilt source must give the exact alerts for a fresh log.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 705502cab8cbfe79
  note: The binary and a rebuild are both run on a random log with a boundary case, and all alerts are compared
    in order.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 705502cab8cbfe79
  note: The executable and a fresh build are both run on a random log that includes the threshold case, and all
    alerts are compared in order.
earlier_turns: 7
