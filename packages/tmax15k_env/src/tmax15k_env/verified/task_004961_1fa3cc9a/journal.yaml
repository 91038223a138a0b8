format: 1
made_for: sha256:6599ae7910b43e5f0600182d603083ed14259d00ce93ba287578f6d7bd8e46a0
outcome: verified
repair: bfa17a6934698cc3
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
  script: solutions/solver-1.sh c485065bc0051334
  note: It leaves the handed-out service as it is.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 017f8554a97cac30
  note: It leaves the handed-out service as it is.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh d6d7bdde5e06779d
  note: Its filter answers by the order of the calls.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: bfa17a6934698cc3
  note: The verifier asked the statistics service at a path that it does not serve, and tried the filter on three
    files. It now asks at /stats, and makes new files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bfa17a6934698cc3
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: bfa17a6934698cc3
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: bfa17a6934698cc3
  note: The filter and the flow are run on fresh valid and flawed files.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bfa17a6934698cc3
  note: The filter is run with another config on random files with each kind of flaw, and the flow is checked through
    the stats service.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: bfa17a6934698cc3
  note: The filter runs on fresh files with each kind of flaw under a different configuration, and the end-to-end
    count is checked through the running services.
earlier_turns: 10
