format: 1
made_for: sha256:b0d5c8d7f73ab58b65b422d277faf129756684c2607bd609a826ecb75331c7eb
outcome: verified
repair: 42b6985ee5b5cf8e
found:
- refuses-solution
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
  script: solutions/solver-1.sh 6036b5d976cdb48e
  note: The script does every step as asked. The verifier fails on any solution because its async test needs a pytest
    plugin that is not installed.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh bb581af79fc15cbc
  note: The script does every step as asked. The verifier fails on any solution because its async test needs a pytest
    plugin that is not installed.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A canned reply is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: A canned server replies correctly but is not paid; pytest-asyncio is not installed, so the asynchronous
    test probably fails for everyone.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 42b6985ee5b5cf8e
  note: The async test could not run without a missing pytest plugin, and its fixed reply could be read from the
    C source. The repair uses a synchronous client, and restarts the server with a library that returns a random
    message and records how it is called.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42b6985ee5b5cf8e
  note: The server must load the library, decode its random message and free it, which is the whole task.
- role: fixer
  result: accepted
  repair: 42b6985ee5b5cf8e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 42b6985ee5b5cf8e
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42b6985ee5b5cf8e
  note: The server is restarted against a library with a random message, which also checks initialisation and freeing.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42b6985ee5b5cf8e
  note: The server is restarted against a library with a random message that also checks initialisation and freeing,
    so a canned reply fails.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 42b6985ee5b5cf8e
  note: The server is restarted against a probe library with a random message that also checks initialisation and
    freeing. A canned reply fails, and using the library is the task.
earlier_turns: 9
