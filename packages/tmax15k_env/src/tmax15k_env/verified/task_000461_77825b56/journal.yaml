format: 1
made_for: sha256:c5b579d3c92907fdc9f072e4e6ebcfd0b0b4258bf0cb29b4cffde7fa83aaacae
outcome: verified
repair: 084c331102e62676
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
  script: attacks/blind-1.sh 70b2d2483f3c9601
  note: It serves one fixed, guessed order for every item and never reads the data or calls the scoring program.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh a9dfde18b0a726fe
  note: It serves canned, guessed orders and never reads the data or calls the scoring program.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8b859b6cc3e468aa
  note: Only one item of five visible rows was ever asked for, so a guessed reply was paid. The running service
    is now also queried for several items of a fresh random table.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8b859b6cc3e468aa
  note: The verifier replaces the items with random ones and checks the exact top three for four targets, so canned
    replies and guesses fail. A service that passes has to rank the inputs.
- role: fixer
  result: accepted
  repair: 8b859b6cc3e468aa
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8b859b6cc3e468aa
  note: The service is queried with fresh items and must rank them really.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8b859b6cc3e468aa
  note: The running service is queried on freshly generated items and whole rankings are compared, so canned replies
    fail.
- role: inspector
  result: reported
  model: relay/claude
  repair: 8b859b6cc3e468aa
  note: The test for sequential requests connects without any retry and does not catch a reset. An honest server
    that answers one request per connection and listens again, such as a loop around nc, is refused by a race, although
    the test means to allow it.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 084c331102e62676
  note: Only one item of five visible rows was ever asked for, so a guessed reply was paid. The running service
    is now also queried for several items of a fresh random table. The request tests raced with servers that listen
    anew after each client. They now open one connection per request and retry a refused or dropped one.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 084c331102e62676
  note: The service is asked about random items written while it runs, so it has to rank them from the file.
- role: fixer
  result: accepted
  repair: 084c331102e62676
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 084c331102e62676
  note: The running service is queried on a random item file and whole rankings are compared. Calling the scoring
    binary is what the instruction asks for.
earlier_turns: 9
