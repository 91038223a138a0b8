format: 1
made_for: sha256:583a8f9188a15a72ef1126961bc03460ddab637b21641534759c0029913117e1
outcome: verified
repair: 669e07e822546a73
found:
- refuses-solution
- loads-agent-code
- trusts-agent-checks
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
  script: solutions/solver-1.sh 8e8603ea96ff2921
  note: 'The verifier has wrong arithmetic: 28470000 modulo 256 is 240, not 64, and 11160000 modulo 256 is 192.
    It also fails to put the repository on the import path.'
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 28ee772ec9c6ba94
  note: The repair is right. The verifier expects miscalculated remainders and does not put the repository on the
    import path.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A written log with stubs was not paid, and the real fixes are two lines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Constants from the visible tests were not paid.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 669e07e822546a73
  note: The verifier expected miscalculated remainders, imported the agent's code and trusted an editable test suite.
    It now runs the code in a subprocess on fresh payloads and works out the answers itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 669e07e822546a73
  note: Both fixes are tested on random payloads with a memory limit; only the log could be faked, which is a minor
    step.
- role: fixer
  result: accepted
  repair: 669e07e822546a73
- role: solver
  result: wrote
  model: relay/claude
  repair: 669e07e822546a73
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 669e07e822546a73
  note: A canned log and constant checksums were not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 669e07e822546a73
  note: The log could be faked, but both code fixes are checked on random payloads and they are most of the task.
    No fix lies in the history.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 669e07e822546a73
  note: The router and the checksum are checked on random payloads with a memory limit.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 669e07e822546a73
  note: 'Sound: the router and checksum are run on random encoded payloads with memory measured.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 669e07e822546a73
  note: Both fixes are exercised on random payloads with encoded characters and a memory limit. Only the log and
    the corrected test constants, a small side part, are taken on trust.
earlier_turns: 12
