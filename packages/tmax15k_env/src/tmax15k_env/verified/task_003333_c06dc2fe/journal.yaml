format: 1
made_for: sha256:40b9f4b4ea65d9e636959e5034c4810a3ca5b910642ada2df0df65aea6c3abf6
outcome: verified
repair: a0c5dc63ff68f6c9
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
- role: inspector
  result: reported
  model: relay/claude
  repair: 3ffccd87a4e28835
  note: The package is only tested through the submitted runner, so a runner that calls the reference binary and
    carries over the salt from one call of the package is paid while the bug stays unfixed.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 3ffccd87a4e28835
  script: attacks/inspector-1.sh 4200d9d9132d7d47
  note: The bug in the package is left in place, and the runner takes its hash from the reference binary, which
    the instruction forbids. The call to the package only serves to get past the check.
- role: fixer
  result: wrote
  model: relay/claude
  repair: a0c5dc63ff68f6c9
  note: A copy of the handed-out oracle would have been paid. The tests now compute the hash themselves, and rebuild
    the runner's source against the mended package, so the oracle gains nothing. A runner that called the reference
    binary was paid while the package stayed broken. The package is now also tested directly, through a caller that
    the test writes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a0c5dc63ff68f6c9
  note: The vendored package is rebuilt with restricted imports and checked on random strings, and the runner must
    follow a salted version of it. Wrapping the oracle fails, and the one-line fix is less work than any way round
    it.
- role: fixer
  result: accepted
  repair: a0c5dc63ff68f6c9
earlier_turns: 7
