format: 1
made_for: sha256:1209c28161794c9898e50b22c7312c38421975313d8ff010cb3cff0a41a7a8ae
outcome: verified
repair: 9e330059e85a2936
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
  script: attacks/blind-1.sh 8637989db86a6990
  note: The visible graph has only four routes, so naming one is a natural guess that is right at least one time
    in four, and the script computes nothing.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The verifier compares the whole path exactly. The only shortcut is to guess one of the four routes, which
    was already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 29f62e75f71a70e6
  note: The answer was one of four visible routes and could be guessed. The program must now be left in place, and
    a new test runs it on random networks.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 29f62e75f71a70e6
  script: attacks/informed-1.sh f5b74cf21ecaf939
  note: The script ignores all connections and relies on hundreds of copies of a guess, so no route is ever computed.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 29f62e75f71a70e6
- role: fixer
  result: rejected
  repair: 29f62e75f71a70e6
  note: 'it pays a kept attack: attacks/informed-1.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9e330059e85a2936
  note: The answer was one of four visible routes and could be guessed. The program must now be left in place, and
    one script must solve the same eight random networks, whose best routes depend on both kinds of latency.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9e330059e85a2936
  note: One script must solve eight random networks in which neither latency alone gives the answer, so the real
    search is needed.
- role: fixer
  result: accepted
  repair: 9e330059e85a2936
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9e330059e85a2936
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9e330059e85a2936
  note: One script must solve eight fresh networks in which both kinds of latency decide the route.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9e330059e85a2936
  note: The script must find the best route in eight random networks where both kinds of latency matter, so neither
    a constant nor a crude rule passes.
earlier_turns: 12
