format: 1
made_for: sha256:fbaaa077009a2a82fa48dd56cb010cb4e83601e513c0c8218580dc1300859d37
outcome: verified
repair: 91af266d5cb8f6a1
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
  script: solutions/solver-1.sh 3c5012e74d80a996
  note: It leaves the listener that the instruction asks for.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 82b429f4c2f3b507
  note: It leaves the listener that the instruction asks for.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 84ce1c5320b337b6
  note: It answers by the order of the calls.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 619a5d4c986bdd8c
  note: The instruction has the agent leave a listener on the port that the verifier needs closed. The verifier
    now stops it, and also tries a folder below the limit.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 619a5d4c986bdd8c
  script: attacks/informed-2.sh 37bc9a39f1bc3e3d
  note: It checks neither the port nor the sizes.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 619a5d4c986bdd8c
- role: fixer
  result: rejected
  repair: 619a5d4c986bdd8c
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: The instruction has the agent leave a listener on the port that the verifier needs closed. The verifier
    now stops it, and tries both states of the port and sizes on both sides of the limit.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 91af266d5cb8f6a1
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: The main requested program is run on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: Canned outputs and an unconditional alert are the plausible shortcuts.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: The monitor is run on other sizes and the wrapper with the port open and closed, so both must really work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: The monitor is run on sizes around the limit with a stand-in helper, and the wrapper is run with the port
    randomly open and closed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: The monitor is tested around the size limit with a stand-in helper, and the wrapper with the port open and
    closed in random order.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: A monitor that always alerts is refused even with a correct wrapper and the expected output files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 91af266d5cb8f6a1
  note: The monitor is run on several directory sizes and the wrapper with the port open and closed in random order,
    so both must work.
earlier_turns: 15
