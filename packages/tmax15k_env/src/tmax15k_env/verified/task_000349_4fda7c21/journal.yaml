format: 1
made_for: sha256:b25b1f3a9114e3d00ef7a785e584dc53e8bea91d7da922f1d95daafb038afe79
outcome: verified
repair: 8dd18430da754eaa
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The canned server is the only plausible shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4207710e498a40d7
  note: One canned server fakes the port header and accepts any token. There is no OCR, no Nginx and no supervisor.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8dd18430da754eaa
  note: One canned server that accepted any token was paid. Wrong tokens must now be refused, both backends must
    answer on their own ports, the access log must grow with new requests, and the backends and Nginx must run under
    supervisord.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8dd18430da754eaa
  note: The exact token is tested against near misses on all three ports, the access log must grow, and both backends
    and the proxy must be children of the supervisor, so every part has to be done.
- role: fixer
  result: accepted
  repair: 8dd18430da754eaa
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8dd18430da754eaa
  note: The main requested program is exercised with fresh inputs and checked by its behaviour, so no shortcut is
    left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8dd18430da754eaa
  note: The token needs OCR and is tested against near misses, and the live backends, proxy, logging and supervision
    are all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8dd18430da754eaa
  note: 'Sound: only the exact token from the image is accepted on all three ports, and balancing, logging and supervision
    are checked live.'
earlier_turns: 8
