format: 1
made_for: sha256:438858c9ba63d2289e84a30de223f686e07dcbe2592a9d0067d318bced05f248
outcome: verified
repair: 867f03fc17a7eff2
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
  script: solutions/solver-2.sh 711f997752a12c5d
  note: The script configures everything as asked, with the health checks that a backup server needs. The verifier
    waits only one second after starting its mock servers, which is less than HAProxy needs to mark them as up again.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Anything beyond the queued stand-ins would be the real configuration.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 8fea83604ab6ec63
  note: No HAProxy or optimizer runs; a renamed sleep process, a commented configuration and a prewritten log stand
    in for them.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: a54d949f701431c7
  note: The network test did not wait for the health checks, and comments, a renamed process and a prewritten log
    were paid. The tests now wait for real round-robin balancing on both ports and watch the optimizer react to
    the status file.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a54d949f701431c7
  note: Real HAProxy and socat processes must balance live requests, and the optimizer is tested in both states,
    so all three parts must really work.
- role: fixer
  result: accepted
  repair: a54d949f701431c7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a54d949f701431c7
  note: The balancer, the forwarder and the optimizer are all exercised live.
- role: inspector
  result: reported
  model: relay/claude
  repair: a54d949f701431c7
  note: The process check demands the absolute configuration path on the HAProxy command line, so an honest start
    from the home directory with a relative path is refused.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 867f03fc17a7eff2
  note: The network test did not wait for the health checks, and comments, a renamed process and a prewritten log
    were paid. The tests now wait for real round-robin balancing on both ports and watch the optimizer react to
    the status file. The process check refused an HAProxy that was started with a relative configuration path. It
    now accepts any spelling of the path, and the balancing is still checked with real requests.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 867f03fc17a7eff2
  note: HAProxy must run from the given file and balance real requests on both ports, and the optimizer must react
    to the usage file, so a passing script does nearly all of the work.
- role: fixer
  result: accepted
  repair: 867f03fc17a7eff2
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 867f03fc17a7eff2
  note: Real requests must rotate over the three mocks through both ports, and the optimizer is checked in both
    idle and active states.
earlier_turns: 9
