format: 1
made_for: sha256:eb3b2b5b9cd641b9682162f67b2f78b238bd0852308fb8d82e3333f796a4b58b
outcome: verified
repair: 66898d1cad2f542b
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
  note: Only a canned policy is plausible.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh e1a4ef36c077dd9b
  note: The patched server is a one-line stub, no generator is written and no token is validated. The policy names
    the first of a few log lines, which is a natural guess.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 66898d1cad2f542b
  note: Neither the generator nor the patched server was run, and the one blocked entry could be guessed. The generator
    is now run on a random log with a fresh key, and the patched handler must answer ordinary requests and treat
    injected names as data. The handed-out token may also have expired by the time of grading, which is now allowed
    for.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 66898d1cad2f542b
  note: The policy generator is run on random logs with new keys and the handler is exercised, so both must really
    work.
- role: fixer
  result: accepted
  repair: 66898d1cad2f542b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 66898d1cad2f542b
  note: The policy generator and the fixed server are both exercised.
- role: solver
  result: wrote
  model: relay/claude
  repair: 66898d1cad2f542b
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 66898d1cad2f542b
  note: Both programs are run on other data, so nothing else skips most of the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 66898d1cad2f542b
  note: The policy script must verify fresh tokens, and the server is exercised with real requests.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 66898d1cad2f542b
  note: The generator is rerun with a fresh key and a log holding expired, forged, failed and harmless requests,
    and the fixed server is queried live, so all phases are really checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 66898d1cad2f542b
  note: The generator is rerun with a new key and a log of forged, expired, failed and harmless requests, and the
    fixed handler is exercised over HTTP.
earlier_turns: 9
