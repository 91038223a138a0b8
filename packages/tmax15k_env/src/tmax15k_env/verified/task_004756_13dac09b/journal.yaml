format: 1
made_for: sha256:648f78963d68ad7710456c92844221ead42152068213c7a46f50685a722e5f29
outcome: verified
repair: 278e8fc8c557f030
found:
- refuses-solution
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
  script: solutions/solver-1.sh d0829b39ed320cf9
  note: The instruction allows either audit line according to the user ID and never asks to drop privileges. The
    server runs as root and truthfully says so, which the verifier refuses.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh f2411125d2eadbd7
  note: The instruction allows either audit line according to the user ID and never asks to drop privileges. The
    server runs as root and truthfully says so, which the verifier refuses.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 6e91c5addcf3d7e9
  note: The server never decodes a token or checks its user ID. It alerts on every request and both audit lines
    are written beforehand, so the detection and the audit are skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 278e8fc8c557f030
  note: A server that truthfully reported running as root was refused, and one that alerted on every request was
    paid. The test now sends random harmless and evasive tokens, compares the new log lines in full, and expects
    the audit line that fits the user of the server.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 278e8fc8c557f030
  note: The live HTTPS service is sent random tokens of several kinds and both logs are compared exactly, so the
    detection and the hashing must really work.
- role: fixer
  result: accepted
  repair: 278e8fc8c557f030
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 278e8fc8c557f030
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 278e8fc8c557f030
  note: The live TLS server receives fresh random tokens of each kind, and both logs are compared exactly, so decoding,
    matching and hashing must all be real.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 278e8fc8c557f030
  note: The TLS service gets fresh evasive and harmless tokens, and both logs are compared line for line, including
    the audit of its user.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 278e8fc8c557f030
  note: The honeypot is sent random evasive and harmless tokens over TLS and both logs are compared in full. The
    handed-out executable is an empty stub.
earlier_turns: 10
