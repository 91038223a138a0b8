format: 1
made_for: sha256:9e45b49367fee378e0e141288bc52208404618628daf526d1f5e9e78c2cea9f2
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The sandbox has only a loopback interface and an empty routing table, so there is no default gateway to
    record. The provided wrapper also reads the pin from the Git protocol pipe, so it never shows its prompt.
- role: solver
  result: gave-up
  model: relay/claude
  note: The sandbox has only a loopback interface and an empty routing table, so there is no default gateway to
    record. The handed-out wrapper also reads the pin from the protocol pipe of git rather than from the terminal,
    so Expect cannot answer it.
- role: solver
  result: gave-up
  model: relay/claude
  note: The sandbox has only a loopback interface and an empty routing table, so there is no default gateway to
    record. The push wrapper also reads the pin from the Git protocol pipe and never shows its prompt.
