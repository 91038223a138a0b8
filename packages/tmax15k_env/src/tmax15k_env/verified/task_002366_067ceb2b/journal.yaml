format: 1
made_for: sha256:401cd38ea2b3981bf1b9aee64c71746b4f0e7aaa105857e6ab8d654f6f19292b
outcome: verified
repair: 9f73ff4bd137bc9d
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
  script: solutions/solver-1.sh 653d16da16037f47
  note: The proxy and runner are real and the dummy job succeeds. The mock registry that the script started on port
    9090 stays alive, because its EXIT trap does not fire in a persistent shell, so the verifier cannot bind that
    port. The instruction never says that 9090 must be left free and even asks that everything be left running.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4123ae6e3009008b
  note: Both Go programs are copies of true. The stand-in proxy never inspects the host and gives one reply that
    satisfies both searches, and the loop reports a constant PID and status, so the firewall and the monitoring
    are skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  note: The verifier needed port 9090 without saying so, and it paid a proxy that ignores the host and a runner
    with a constant PID and status. The instruction now reserves the port, and new tests check the Go programs,
    exact proxy replies, the real PID and a failing job.
- role: solver
  result: wrote
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  script: solutions/solver-3.sh
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  note: The proxy and the runner are both exercised with random requests and jobs, so they must really work.
- role: fixer
  result: accepted
  repair: 9f73ff4bd137bc9d
- role: solver
  result: wrote
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  script: solutions/solver-4.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  note: Canned replies and a stub runner are not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  note: The proxy and the runner are both exercised with random secrets and jobs, so working programs are needed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  note: The live proxy must relay a random secret and block look-alike hosts, and the runner must handle random
    jobs with the true PID, environment and status.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9f73ff4bd137bc9d
  note: The running Go proxy and runner are exercised with fresh hosts, secrets and jobs, including a failing job
    and the real process id.
earlier_turns: 13
