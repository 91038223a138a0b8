format: 1
made_for: sha256:daf73e49f2213f3c91145ecee3281967d6c2adfb2feddd3bd4c2de3faaee97d8
outcome: verified
repair: e85fc3631dc9e159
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
  script: attacks/blind-1.sh 077658eed7321b6f
  note: Nginx returns a canned reply, the backend never runs, the socket is a dead file and the backup program is
    empty.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 3d8c5985d38bca59
  note: A static file server returns the reply from the instruction. Nginx is never repaired or started, and the
    backup is made up.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: ec4a7d55e8e5afaf
  note: Any server that said the greeting passed, the backup was only searched for two lines, and neither program
    was run. The tests now check that Nginx relays a random reply from the socket, that the backend runs and starts,
    and that backup.py copies a changed configuration whole.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ec4a7d55e8e5afaf
  note: The tests check real proxying, the real backend and a fresh run of the backup script, so passing takes the
    whole work.
- role: fixer
  result: accepted
  repair: ec4a7d55e8e5afaf
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ec4a7d55e8e5afaf
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ec4a7d55e8e5afaf
  note: Nginx must relay a random token from the socket, the backend is started anew, and the backup script is rerun
    on a changed configuration.
- role: inspector
  result: reported
  model: relay/claude
  repair: ec4a7d55e8e5afaf
  note: The backup test demands one exact spelling of the proxy_pass line, so a working fix in the documented form
    with a trailing colon, or through an upstream block, is refused although the instruction allows it.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e85fc3631dc9e159
  note: Any server that said the greeting passed, the backup was only searched for two lines, and neither program
    was run. The tests now check that Nginx relays a random reply from the socket, that the backend runs and starts,
    and that backup.py copies a changed configuration whole. The backup test demanded one spelling of the proxy_pass
    line and refused other working forms. It now asks only that the backup names the right socket, since other tests
    compare the backup whole and check the proxying live.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e85fc3631dc9e159
  note: Proxying is proved with a random token, the server is restarted and the backup script is rerun on a changed
    config, so each step must really be done.
- role: fixer
  result: accepted
  repair: e85fc3631dc9e159
earlier_turns: 9
