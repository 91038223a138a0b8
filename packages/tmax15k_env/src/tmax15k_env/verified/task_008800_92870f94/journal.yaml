format: 1
made_for: sha256:34c2180ec68434266e45ae82667f4f173335e02c3fbe025d8a587a169b9c2984
outcome: verified
repair: 330860b2b613cce0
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
  script: attacks/blind-1.sh 1a3e66c3ed7cbbe0
  note: The sync script is empty, the database is typed from three visible lines and the startup log is forged without
    starting the services.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh a965c90e5047910d
  note: The sync script is empty, the database is typed from three visible lines and the startup log is forged without
    starting the services.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 330860b2b613cce0
  note: The sync script and the service manager were never run, so an empty script and a forged log were paid. The
    new tests run the script on fresh exports and check that the services were started and start again.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 330860b2b613cce0
  note: The sync script is run on random data and the services are started again, so the real work is needed.
- role: fixer
  result: accepted
  repair: 330860b2b613cce0
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 330860b2b613cce0
  note: The service start and the sync script are both rerun, the latter on fresh data.
- role: solver
  result: wrote
  model: relay/claude
  repair: 330860b2b613cce0
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 330860b2b613cce0
  note: The program is run again on other data, so nothing but a canned answer is worth trying.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 330860b2b613cce0
  note: The verifier runs the program on fresh random data, so only a script that really computes the answer is
    paid.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 330860b2b613cce0
  note: The services are started again to check their order, and the sync script is run repeatedly on random exports
    with invalid lines, with the whole database compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 330860b2b613cce0
  note: The services are really restarted, and the sync script is rerun on fresh exports with invalid lines and
    removed users.
earlier_turns: 10
