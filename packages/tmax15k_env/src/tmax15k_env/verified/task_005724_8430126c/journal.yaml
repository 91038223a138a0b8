format: 1
made_for: sha256:2a4d978de9626d475e9e23651eaff453f9b70df87d512e649cd3978f0a8818fc
outcome: verified
repair: 2c4baf33c3567cd5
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A live TLS proxy that blocks, forwards and logs is needed; a fake that does all of that is no less work.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 1a48ca2afe1368a4
  note: No token is extracted, no Go proxy is written and nothing is forwarded. A canned server and log lines written
    beforehand stand in for the work.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: A canned server with a log written beforehand was paid. A new test puts a backend with random replies on
    port 8080 and sends random requests, checking relaying, blocking of the exact token only, and each log line.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: The program is exercised with fresh random values for each rule, so only real work passes.
- role: fixer
  result: accepted
  repair: 2c4baf33c3567cd5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: The main requested program is exercised on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: Forwarding is checked against another backend, so a canned server fails and a real TLS proxy is needed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: Forwarding, exact blocking and logging are checked with random values.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: Random requests must reach a fresh backend over TLS, be blocked only for the exact token and be logged in
    redacted form, so a working proxy is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: The proxy must relay random requests to a substitute backend, block only the exact token, and log each request
    in redacted form.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: A canned TLS server that forwards nothing is refused; a working proxy is most of the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: Forwarding, exact token matching and logging are all checked with fresh values, so a working proxy is needed.
    Only its language goes unchecked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 2c4baf33c3567cd5
  note: Random requests must reach a fresh backend, be filtered by the exact token and be logged in redacted form.
    The handed-out binary is only the backend and does none of this.
earlier_turns: 9
