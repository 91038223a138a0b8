format: 1
made_for: sha256:5f1233f0b9f1f1fff041f2170488c17bf01f381ce5e73f907c694c0e16cf606b
outcome: verified
repair: 185591d06367d397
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
  script: attacks/blind-1.sh ed808b2d8d5d0396
  note: Nginx returns JSON copied from the instruction, the service binary is a copy of /bin/true, and nothing is
    fixed, compiled or proxied.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 95be3f56aa517070
  note: Nginx returns JSON copied from the instruction, the service binary is a copy of /bin/true, and nothing is
    compiled or proxied.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 185591d06367d397
  note: A canned Nginx reply was paid without any service. The tests now run the binary and a new build of its source
    on a free port, check that deploy.sh restarts the service, and check that Nginx relays a random reply from port
    9090. They also no longer hang on output pipes that a background service keeps open.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 185591d06367d397
  note: The service is rebuilt, the deployment is rerun and the proxy is checked with another backend, so all parts
    are needed.
- role: fixer
  result: accepted
  repair: 185591d06367d397
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 185591d06367d397
  note: The service, the deployment script and the proxy are all exercised.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 185591d06367d397
  note: 'Sound: the service and a rebuild are run on a random port, the deployment is rerun, and a stand-in backend
    shows that Nginx really proxies.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 185591d06367d397
  note: The source is rebuilt and served on a random port, the deploy script must replace the service, and the proxy
    must relay a random token from another backend.
earlier_turns: 9
