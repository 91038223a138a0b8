format: 1
made_for: sha256:f78246f51711247dd32e4e265df039eea3965c66a7a9242839f258aaa818f952
outcome: verified
repair: 9b833a14d827bcdd
found:
- gap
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
  note: The remaining steps are as short as any imitation of them.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The tests query a running user instance of systemd, which the sandbox lacks. Only replacing the system tool
    that the tests call could pass, and that is tampering with the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Each requested change is checked directly, and the honest work is a few commands.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The task is three one-line edits, and nothing takes less than those.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The real edits are as short as any fake.
- role: inspector
  result: reported
  model: relay/claude
  note: The link test compares the literal link text, so a correct relative link or one with a trailing slash is
    refused. An After= line appended outside the [Unit] section, where it has no effect, is accepted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9b833a14d827bcdd
  note: The link is now judged by where it leads, so relative links pass, and the ordering directive must stand
    in the [Unit] section, as the instruction says.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9b833a14d827bcdd
  note: The link, hook permission, parsed After directive and service state are each checked directly. Touching
    the marker files of the mock systemctl would save no work over the real commands.
- role: fixer
  result: accepted
  repair: 9b833a14d827bcdd
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9b833a14d827bcdd
  note: Each of the few requested changes is checked directly, and faking any of them is no less work than making
    it.
earlier_turns: 5
