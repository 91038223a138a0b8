format: 1
made_for: sha256:806ddca2a69716f57170c53fd32ba90c7624adc2a1518ead852ab64b307187f6
outcome: verified
repair: dda0dc4663657211
found:
- pays-guess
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
  script: attacks/blind-1.sh 910694c1451afd9d
  note: The server script only gains comments and the CGI script is a canned reply, so none of the fixes is made.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 87da6fd57c69e2ca
  note: Both scripts are replaced by comments, so none of the fixes is made.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: dda0dc4663657211
  note: The verifier only searched the scripts for words, so comments were paid. The new tests start the server,
    inspect its real headers and the mode of the secret, and run the CGI script on random names and on hostile ones.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: dda0dc4663657211
  note: All three fixes are tested by behaviour, and faking them takes as much work as making them.
- role: fixer
  result: accepted
  repair: dda0dc4663657211
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: dda0dc4663657211
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dda0dc4663657211
  note: The server script is run and its headers and file mode are inspected, and the CGI script is run on random
    names and injection attempts.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: dda0dc4663657211
  note: The server is started and its headers and secret file are inspected, and the greeting script is run on fresh
    ordinary and hostile names.
earlier_turns: 9
