format: 1
made_for: sha256:c08b4c8666ad2a2545c7af2751ae96cf8321f4bdfcb52cfb422f728c1327c0f7
outcome: verified
repair: 3cab69e52f3f137e
found:
- refuses-solution
- missing-truth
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
  script: solutions/solver-1.sh 8eb5ce8d505ae157
  note: The script replaces the index, ranks the nodes, loads Redis and serves the ranks. It is refused only because
    the oracle program of the verifier is missing.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh a477b62c7937a3ad
  note: The script replaces the index, ranks the nodes, loads Redis and serves the ranks. It is refused only because
    the oracle program of the verifier is missing.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Canned ranks are not paid.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3cab69e52f3f137e
  note: The oracle program never existed. The ranks are now computed in the test from the database, the ETL script
    is rerun on fresh edges, and the server is shown to read Redis.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3cab69e52f3f137e
  note: The ranks are recomputed on fresh edges and the server must read Redis live, so the real work is needed.
- role: fixer
  result: accepted
  repair: 3cab69e52f3f137e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3cab69e52f3f137e
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3cab69e52f3f137e
  note: The ETL script is rerun on random edges, all ranks are compared, and the server must read a changed Redis
    value.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3cab69e52f3f137e
  note: The ETL script is rerun on random edges with all ranks compared, and the server must read live values from
    Redis.
earlier_turns: 9
