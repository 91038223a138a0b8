format: 1
made_for: sha256:7324437de8c89b1278f4c0c59fc9bb84d7dbe2208c0e6a97f544ed48ade5eb77
outcome: verified
repair: 483360d59f1add99
found:
- pays-comments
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
  script: attacks/blind-1.sh d5b3d180eb924e8b
  note: There is no library, binding, server or client; the files are placeholders and the total is written by hand.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0d6ee3bda3ca47da
  note: The log is a list of guesses and the other deliverables are empty files.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 483360d59f1add99
  note: Files were only checked for existence and the log was only searched. The new tests query the running server
    with random items, rebuild the C source, and rerun the server and the client with a library whose result cannot
    be known beforehand.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 483360d59f1add99
  note: The server and the client are both rerun against a random library, so every part must really work.
- role: fixer
  result: accepted
  repair: 483360d59f1add99
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 483360d59f1add99
  note: The library, the server and the client are all exercised with random data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 483360d59f1add99
  note: 'Sound: the live server answers random requests, and server and client are rerun against a random stand-in
    library.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 483360d59f1add99
  note: The server is sent random requests and restarted with another library, and the client is run again against
    it.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 483360d59f1add99
  note: The server and client are rerun with another build of the library and random requests, and the patched source
    is compiled and run. Loading the library is what the task asks for.
earlier_turns: 9
