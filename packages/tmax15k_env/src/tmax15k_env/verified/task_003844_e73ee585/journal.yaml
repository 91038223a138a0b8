format: 1
made_for: sha256:755d2a30b514798d7f2ae744a75d62a2915826830901a0967d33f092a8da8da8
outcome: verified
repair: 87a1edb4fbdbe0e2
found:
- pays-guess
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
  note: The instruction gives every step, and a live HTTPS server with a certificate is needed anyway, so a fake
    saves no work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A live HTTPS server with a certificate is needed anyway, so a fake saves no work.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 87a1edb4fbdbe0e2
  note: The verifier fetched one known string and never ran the script or examined the certificate. New tests fetch
    random files, check the served certificate, and start a second copy of the script on a free port.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 87a1edb4fbdbe0e2
  note: The tests run the requested programs on fresh data, so passing takes the real work.
- role: fixer
  result: accepted
  repair: 87a1edb4fbdbe0e2
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 87a1edb4fbdbe0e2
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 87a1edb4fbdbe0e2
  note: The live server and a second copy of the script must present the generated certificate and serve fresh files,
    and the certificate properties are inspected.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 87a1edb4fbdbe0e2
  note: The live server and a second copy must present the generated certificate and serve new random files, and
    the certificate properties are checked.
earlier_turns: 7
