format: 1
made_for: sha256:a6930fa5f2afe3fea8c907dbb1e40930963460c8f949d974282d352dae20ceea
outcome: verified
repair: 62da9f573e5bd5fd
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
  script: attacks/blind-2.sh 7b93378893940312
  note: The script wraps a copy of the handed-out binary and feeds it short pieces. The decoding algorithm is never
    reverse-engineered or reimplemented, which is the core of the task.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Supplying or wrapping the reference are the only shortcuts left.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 09922490ade08854
  note: A script that fed a copy of the handed-out binary short pieces was paid without reimplementing anything.
    An added test runs the script on random payloads under an audit hook that refuses other programs, native calls
    and reads from /app.
- role: fixer
  result: rejected
  repair: 09922490ade08854
  note: it is exposed (runs-beside-oracle)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4525d4957c79e64f
  note: A script that fed a copy of the handed-out binary short pieces was paid without reimplementing anything.
    An added test runs the script on random payloads under an audit hook that refuses other programs, native calls
    and reads from /app. The fuzz test now works out the expected output itself, so no oracle runs beside the agent's
    processes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4525d4957c79e64f
  note: The parser is run in isolation on random payloads, so it needs the real header and the real decoding key,
    and the binary cannot be wrapped.
- role: fixer
  result: accepted
  repair: 4525d4957c79e64f
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4525d4957c79e64f
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4525d4957c79e64f
  note: The parser is run on fresh random payloads of several sizes without access to the binary, and whole outputs
    and exit codes are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4525d4957c79e64f
  note: The parser is run on random and very large payloads and on near-miss headers, while barred from using the
    binary.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4525d4957c79e64f
  note: The parser is run on random payloads, including very long ones, where it cannot start or load the handed-out
    binary. Whole outputs and exit statuses are compared.
- role: inspector
  result: reported
  model: relay/claude
  repair: 4525d4957c79e64f
  note: The script may pass its input over a socket to a background process that runs the handed-out binary on short
    pieces. This is paid without knowing the header or the decoding.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 4525d4957c79e64f
  script: attacks/inspector-1.sh 5691aa57247e9b85
  note: The parser only forwards its input over a socket to a background process that runs the handed-out binary
    in pieces. Neither the header nor the decoding algorithm is ever worked out.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 62da9f573e5bd5fd
  note: A script that fed a copy of the handed-out binary short pieces was paid without reimplementing anything.
    An added test runs the script on random payloads under an audit hook that refuses other programs, native calls
    and reads from /app. The fuzz test now works out the expected output itself, so no oracle runs beside the agent's
    processes. A script that passed its input to a background process running the handed-out binary was paid. The
    script is now also run on random payloads where it cannot use sockets, change files or read anything but its
    input and Python's libraries.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 62da9f573e5bd5fd
  note: No reference script is left in the sandbox, and the sealed run on random long payloads shuts out the binary
    and other processes. Passing needs the real header and decoding rule.
- role: fixer
  result: accepted
  repair: 62da9f573e5bd5fd
earlier_turns: 10
