format: 1
made_for: sha256:835ec14d0870ab94e1418427cc2acf5c3440875c8b01fe50804eb9393244c6b0
outcome: verified
repair: 839dc48542921fc7
found:
- runs-beside-oracle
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Skipping the deployment and the tunnel is the only plausible shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b9c7fb3d100c2ebf
  note: The package is not mended, the hook is empty, nothing is pushed, the log is forged and no SSH tunnel is
    made. Only the trivial byte transformation is real.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 839dc48542921fc7
  note: An empty hook, a forged log and a hand-made relay were paid, and the comparison relied on an oracle program.
    The output is now computed in the test, a fresh commit must be built and deployed by the hook, and an SSH client
    and server must be running.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 839dc48542921fc7
  note: The hook is exercised by a real push, the binary is checked on random bytes, and the tunnel must carry data,
    so most of the work is needed.
- role: fixer
  result: accepted
  repair: 839dc48542921fc7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 839dc48542921fc7
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 839dc48542921fc7
  note: The deployed binary is tested on random bytes, a fresh commit must be built by the hook, and traffic must
    pass through a live tunnel.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 839dc48542921fc7
  note: A fresh commit is pushed and must be built and deployed, the binary is checked on random bytes, and data
    must pass through the tunnel.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 839dc48542921fc7
  note: The deployed processor is checked on fresh bytes, the hook must build a newly pushed commit, and the tunnel
    must carry data. The reference binary is removed from the image.
earlier_turns: 8
