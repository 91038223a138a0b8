format: 1
made_for: sha256:3afbd7a2b63649b189db4a83922bffad48de4e7612e644722e9e0e9a79a712ac
outcome: verified
repair: 5400462e14318034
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
  script: attacks/blind-1.sh db294212b4a7e6a2
  note: The symbol and result are read from a source file in plain sight and served as a static file. No parser,
    binding or Nginx proxy is made.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 79c58359bed8c2d1
  note: Both programs are empty, the values are read from a source in plain sight, and Nginx returns a canned reply
    without proxying.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5400462e14318034
  note: Neither program was run and any fixed reply was paid. New tests run both programs on a library with a random
    symbol and formula, and check that Nginx has no answer while server.py is paused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5400462e14318034
  note: Both scripts are run on a fresh library with a random symbol and the proxy is checked by pausing the backend,
    so only real work passes.
- role: fixer
  result: accepted
  repair: 5400462e14318034
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5400462e14318034
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5400462e14318034
  note: Both scripts are rerun on a library with a fresh symbol and formula, and the proxy must depend on the Python
    server.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5400462e14318034
  note: Both scripts are rerun on a library with a new symbol and formula, and the proxy is shown to depend on the
    Python server.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5400462e14318034
  note: Calling the handed-out library is the task itself, and both scripts are rerun on a fresh library with another
    symbol and formula. The proxy is checked to depend on the server.
earlier_turns: 9
