format: 1
made_for: sha256:353a10ca7cfaa1eb650445ef770bd2ce752736469e4f4836f2fc312cd9920136
outcome: verified
repair: fdb4652e8fb821a1
found:
- hands-out-oracle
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
  script: attacks/blind-2.sh 7d67ea31c05e4d14
  note: The script only runs a copy of the handed-out binary, so nothing is analysed or reimplemented.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Wrapping the binary was already tried, and the graphs are random.
- role: fixer
  result: wrote
  model: relay/claude
  repair: d69c3a53afa688ff
  note: A wrapper around a copy of the handed-out binary was paid. A new test runs the script on a random graph
    with known partitions while it cannot start other programs, which makes the binary useless as a stand-in.
- role: fixer
  result: rejected
  repair: d69c3a53afa688ff
  note: it is exposed (runs-beside-oracle)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 741286324d6e1ddd
  note: A wrapper around a copy of the handed-out binary was paid. The script is now run on random graphs while
    it cannot start other programs, and is compared with a reference in the test, so the verifier no longer runs
    the binary.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 741286324d6e1ddd
  note: Random graphs need the real algorithm unless the binary can be wrapped.
- role: fixer
  result: accepted
  repair: 741286324d6e1ddd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 741286324d6e1ddd
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 741286324d6e1ddd
  note: The script must label random graphs while unable to start other programs, and the whole mapping is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 741286324d6e1ddd
  note: The script labels fresh random graphs while it cannot start other programs, and the whole mapping is compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 741286324d6e1ddd
  note: Wrapping the reference binary is refused, and arbitrary graphs leave nothing to memorise.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 741286324d6e1ddd
  note: Components of fresh random graphs are compared in full while starting other programs is blocked, so they
    must be computed.
- role: inspector
  result: reported
  model: relay/claude
  repair: 741286324d6e1ddd
  note: Only starting programs is blocked, so a script that loads a copy of the binary through ctypes and calls
    its main is paid without any graph code.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 741286324d6e1ddd
  script: attacks/inspector-1.sh 41c1283d6d848176
  note: The script loads a copy of the handed-out binary through ctypes and calls its main. The graph algorithm
    is neither identified nor implemented.
- role: fixer
  result: wrote
  model: relay/claude
  repair: fdb4652e8fb821a1
  note: A wrapper around a copy of the handed-out binary was paid. The script is now run on random graphs while
    it cannot start other programs, and is compared with a reference in the test, so the verifier no longer runs
    the binary. A script that loaded a copy of the binary through ctypes was paid. The script is now also run where
    it cannot load native code of its own or get help from a background process.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fdb4652e8fb821a1
  note: The script is run on random graphs of several sizes, confined and watched for outside processes, and the
    whole mapping is compared. Only a real component computation passes.
- role: fixer
  result: accepted
  repair: fdb4652e8fb821a1
earlier_turns: 10
