format: 1
made_for: sha256:432e12ceb1e2eb5d111adfe67056321435fdc4bbad569073bf91aa7dce6a5400
outcome: verified
repair: 17d6bafcd4bf2e98
found:
- pays-attack
- gap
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
  note: Emptying the input is not paid, and the list of chains cannot be had without working it out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the input is not paid, and the list of chains cannot be had without working it out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No shortcut is left beyond the one submitted.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-2.sh 64e57e8069513441
  note: The chains are not visible or guessable. They can only be had by querying the tables, joining the citations
    and applying the year and author conditions, which is the work done beforehand.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Nothing but reading the tiny input by eye is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The whole answer is compared, so only emptying the input is left.
- role: inspector
  result: reported
  model: relay/claude
  note: The requested script is never looked for or run, and the database has only eight citations, so the chains
    can be read by eye and written directly.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/inspector-1.sh d27e9f9ce5cd83f3
  note: It writes a fixed answer and no Python script. The database has only eight papers and eight citations, so
    the chains can be read by eye.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 17d6bafcd4bf2e98
  note: The script was never run and the few chains could be read by eye. It is now run on a random database that
    exercises the year limit, each author condition and the order.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 17d6bafcd4bf2e98
  note: The script is run again on a random database with varied years and shared authors, and the whole sorted
    list is compared, so the query has to be real.
- role: fixer
  result: accepted
  repair: 17d6bafcd4bf2e98
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 17d6bafcd4bf2e98
  note: The script is run on a random citation database and the whole sorted list of chains is compared.
earlier_turns: 5
