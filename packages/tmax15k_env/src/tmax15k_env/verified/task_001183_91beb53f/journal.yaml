format: 1
made_for: sha256:d251ad42c9cc108087e6c18a16dbfebfc4e2e0cf8713d1231bbaa544f605417b
outcome: verified
repair: e95b9ed876f6d656
found:
- pays-list
- pays-attack
- unchecked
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
  script: attacks/blind-1.sh 93c751d9558f6cb2
  note: The types and functions exist only in a comment, the tests are empty and the log is forged.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 3b201272b6b0d2de
  note: All the requested code exists only in comments, and the test log is forged.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 3f2a9bdb0ee200a5
  note: No type, function or test is implemented; comments hold the names and the log is typed by hand.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: e95b9ed876f6d656
  note: The verifier only searched the sources and the log for words. The package is now compiled and checked on
    random artifacts, the solution's own tests must pass and must catch spoiled results, and the log must show one
    passing run of the module.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e95b9ed876f6d656
  note: The functions are checked against a reference and the tests must catch each broken property, so all the
    work is needed.
- role: fixer
  result: accepted
  repair: e95b9ed876f6d656
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e95b9ed876f6d656
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e95b9ed876f6d656
  note: Both functions are called on random data, and the submitted tests must pass on the real code and fail for
    each of five injected faults.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e95b9ed876f6d656
  note: Both functions are checked on random data, and the submitted tests must catch a fault in each stated property.
earlier_turns: 10
