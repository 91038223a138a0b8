format: 1
made_for: sha256:f8bc207045f02fb92e4a4025b0255e99051e109987591652c2e5a032c47b2a7a
outcome: verified
repair: 38720cad00bc4df0
found:
- pays-stand-in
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
  script: attacks/blind-1.sh 503ae6d9662c4b0a
  note: The audio is never decoded; first node to last node is the natural guess, and the path is served as a static
    file.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 11aa67731441bc6e
  note: The audio is never decoded; first node to last node is the natural guess, and the path is served as a static
    file.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 38720cad00bc4df0
  note: The one checked path could be guessed without decoding the audio. The server is now also started on fresh
    tones and graphs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 38720cad00bc4df0
  note: The server is restarted on three random graphs with random tones and the whole path is compared, so both
    the decoding and the search must be real.
- role: fixer
  result: accepted
  repair: 38720cad00bc4df0
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 38720cad00bc4df0
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 38720cad00bc4df0
  note: The server is restarted on random tones and graphs and its whole path is compared, so both decoding and
    search are needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 38720cad00bc4df0
  note: The server is restarted on fresh tones and random graphs, and the whole path is compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 38720cad00bc4df0
  note: A canned path guessed from the edge list was refused, and the server is rerun on other audio and graphs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 38720cad00bc4df0
  note: The server is rerun on three random graphs and tone pairs with exact comparison, so no canned path can pass.
earlier_turns: 9
