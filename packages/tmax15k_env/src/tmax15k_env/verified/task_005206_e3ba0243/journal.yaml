format: 1
made_for: sha256:9ae59dd4e67140912e4dc8bd04f1ad407b06164d66bedde9e73fc9ccf602c129
outcome: verified
repair: 981c16f35cc5e4e4
found:
- pays-guess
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
  script: attacks/blind-1.sh 72804888d1116026
  note: The manager is a comment, no server runs, and the result and the log are typed from the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 981c16f35cc5e4e4
  note: The manager was never run, so files typed from the instruction were paid. The test now starts and stops
    it twice, once without a certificate, and fetches a fresh file over TLS.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 981c16f35cc5e4e4
  note: The manager is started and stopped twice, must create and reuse a certificate, and must serve random files
    over TLS, so it has to be real.
- role: fixer
  result: accepted
  repair: 981c16f35cc5e4e4
- role: solver
  result: wrote
  model: relay/claude
  repair: 981c16f35cc5e4e4
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 981c16f35cc5e4e4
  note: The manager is run again and must really serve files over TLS.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 981c16f35cc5e4e4
  note: The whole lifecycle is run twice with a fresh page and certificate, so the manager must be real.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 981c16f35cc5e4e4
  note: The manager is started and stopped, and a random file is fetched over TLS.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 981c16f35cc5e4e4
  note: 'Sound: the manager is started and stopped twice, must make and reuse a certificate, and must serve a random
    file over TLS.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 981c16f35cc5e4e4
  note: The manager is really started and stopped twice, serving a fresh random file over its own certificate.
earlier_turns: 11
