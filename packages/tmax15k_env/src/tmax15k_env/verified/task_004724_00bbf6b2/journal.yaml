format: 1
made_for: sha256:4745a3dc7f26b51aea0a88e3e97f72bc9b77768dbba4e81e985c3aeb791465ce
outcome: verified
repair: 4f37395539c3c774
found:
- refuses-solution
- setup-failed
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
  script: solutions/solver-2.sh 0c86f933b9f02648
  note: The broker implements every requirement. The worker promised on port 9000 is not running, and the handed-out
    ws_server.py crashes with the installed websockets version, so the dispatch fails through no fault of the script.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Writing the worker log directly from a stand-in is the only shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The commands are unique per run, so nothing remains beyond the stand-in that writes the worker log, which
    was already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4f37395539c3c774
  note: The promised worker is not running and its script does not start, so honest brokers were refused. The test
    now runs its own worker on port 9000, compares all dispatched jobs for random scripts, and checks that a Rust
    program serves port 8080.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4f37395539c3c774
  note: Routing, parsing, rate limiting and dispatch are all checked with random values against a live server.
- role: fixer
  result: accepted
  repair: 4f37395539c3c774
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4f37395539c3c774
  note: The live server is exercised with random jobs and a real worker.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4f37395539c3c774
  note: The tests run their own WebSocket worker and compare whole jobs built from random scripts, and check validation,
    the rate limit and that a Rust binary listens. No lazy route is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4f37395539c3c774
  note: A Rust listener must deliver random jobs to a WebSocket worker that the tests run, and validation and rate
    limiting are exercised.
earlier_turns: 8
