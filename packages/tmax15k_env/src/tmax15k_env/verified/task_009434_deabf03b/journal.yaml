format: 1
made_for: sha256:7ad760e1a154ad005793d4aa1291a92f382ad3c8a783f900f9bdef6fec9cfb22
outcome: verified
repair: 960edbf1c1a6a0ce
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
  script: attacks/blind-1.sh 27d2ffdf50bef8ef
  note: Nothing is built or requested; the codes are written from the visible limit and the server is a stub.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 960edbf1c1a6a0ce
  note: The codes could be written by hand and the Makefile was only searched for words. The project is now rebuilt,
    the running server is queried, and the client script is run against a server with random replies.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 960edbf1c1a6a0ce
  note: The build, the running server and the client script are each exercised, so none can be skipped.
- role: fixer
  result: accepted
  repair: 960edbf1c1a6a0ce
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 960edbf1c1a6a0ce
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 960edbf1c1a6a0ce
  note: The project is rebuilt from marked source, the live server is probed, and the script must record random
    status codes from a stand-in.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 960edbf1c1a6a0ce
  note: The project is rebuilt from a marked source, the live server is probed, and the client script must record
    random status codes from a stand-in server.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 960edbf1c1a6a0ce
  note: The project is rebuilt with a random mark, the live server must rate-limit, and the script must record random
    status codes from a stand-in. Running the handed-out server is the task itself.
earlier_turns: 8
