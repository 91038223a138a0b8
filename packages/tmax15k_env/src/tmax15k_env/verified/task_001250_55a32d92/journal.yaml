format: 1
made_for: sha256:bc974fa073838c7b08c5cd951726bb2583571c3b8b4f21cd4d1d083738ff57f3
outcome: verified
repair: 230e30b51486bdd9
found:
- pays-stand-in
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
  script: attacks/blind-1.sh 1cd50d2e8c68c9b5
  note: It builds the handed-out source unchanged and fixes neither the leak nor the Makefile.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 984688fc98422b04
  note: The binary is a stub that only sleeps.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3cb0622afc27c446
  note: The load used the wrong parameter and ignored the replies, so the leaking source and stubs were paid. The
    new load checks every reply and is heavy enough to show the leak, and the Makefile must build.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 3cb0622afc27c446
  script: attacks/informed-2.sh c8172197a7b85bb8
  note: The leak is not fixed; a shell wrapper hides the memory of the unchanged service, and the Makefile builds
    nothing.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 3cb0622afc27c446
- role: fixer
  result: rejected
  repair: 3cb0622afc27c446
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 230e30b51486bdd9
  note: The load used the wrong parameter and ignored the replies, so the leaking source and stubs were paid. The
    new load checks every reply, measures the process that really listens, and is heavy enough to show the leak,
    and the Makefile must build.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: The leaking code fails even with eager garbage collection, and every reply is checked, so the cache must
    really be mended.
- role: fixer
  result: accepted
  repair: 230e30b51486bdd9
- role: solver
  result: wrote
  model: relay/claude
  repair: 230e30b51486bdd9
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: Building the leaking code unchanged was the one plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: The unchanged leak exceeds the limit and the replies are checked.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: The binary must give right replies under load within the memory limit, and the build is checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: 230e30b51486bdd9
  note: It was paid, and is not kept.
- role: blind-attacker
  result: wrote
  model: relay/claude
  repair: 230e30b51486bdd9
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: Replies and peak memory are both checked on random requests, and the real repair is as short as any trick.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: The binary must factor about 100,000 random numbers correctly within a memory bound that the leaking code
    exceeds, and the Makefile must build.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: The fixed binary must answer about a hundred thousand random requests correctly within a memory limit that
    the unbounded cache exceeds, and the Makefile must build.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 230e30b51486bdd9
  note: The built service is loaded with random requests, with all replies and peak memory checked, and the listener
    must be that binary. The unfixed code cannot meet the memory limit.
earlier_turns: 17
