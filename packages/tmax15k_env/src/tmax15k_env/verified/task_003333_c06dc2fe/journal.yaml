format: 1
made_for: sha256:40b9f4b4ea65d9e636959e5034c4810a3ca5b910642ada2df0df65aea6c3abf6
outcome: verified
repair: 3ffccd87a4e28835
found:
- hands-out-oracle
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
  note: Copying the reference is the only shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Copying the reference is the only shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3ffccd87a4e28835
  note: A copy of the handed-out oracle would have been paid. The tests now compute the hash themselves, and rebuild
    the runner's source against the mended package, so the oracle gains nothing.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3ffccd87a4e28835
  note: The runner is rebuilt against the package with a random salt and may not start other programs, so both the
    repair and the runner must be real.
- role: fixer
  result: accepted
  repair: 3ffccd87a4e28835
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3ffccd87a4e28835
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3ffccd87a4e28835
  note: The binary and a rebuild against the mended package are both run on random strings, which rules out wrapping
    the reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3ffccd87a4e28835
  note: The runner is fuzzed and rebuilt against a salted layer over the mended package, so neither the bug nor
    a wrapper passes.
earlier_turns: 7
