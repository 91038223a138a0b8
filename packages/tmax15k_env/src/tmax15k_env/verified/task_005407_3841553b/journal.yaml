format: 1
made_for: sha256:e1d332390e76b2ace77b66ff15860355299b18ffc01a10b95b70aa8f113d7778
outcome: verified
repair: 8449d582c85742a2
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
  script: attacks/blind-1.sh 1901073204a24239
  note: The flag is copied from the source, which skips the exploit and so most of the task.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-3.sh 137dbdcd3ceef648
  note: 'The flag is copied from the source, which skips the analysis, the forged token and the request: the main
    part of the task. Only the small redaction step is really done.'
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8449d582c85742a2
  note: The flag could be copied from the server's source without forging a token. The repair runs the exploit against
    a server that has the same flaw and a random flag, and protects the log as an input.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8449d582c85742a2
  note: A fresh flag is given only for a forged token, and the redaction is compared whole, so the real work is
    needed.
- role: fixer
  result: accepted
  repair: 8449d582c85742a2
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8449d582c85742a2
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8449d582c85742a2
  note: The exploit must fetch a random flag from a fresh server with a forged admin token, and the redaction and
    hash are computed from a protected log.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8449d582c85742a2
  note: The exploit must fetch a random flag from a fresh server with a forged token, and the redaction and its
    hash are recomputed from the protected log.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 8449d582c85742a2
  note: Copying the flag from the server source is refused, since the exploit is run against a server with another
    flag.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8449d582c85742a2
  note: The flag is random and served only for an admin token, and the redaction is compared in full, so the token
    must really be forged.
earlier_turns: 9
