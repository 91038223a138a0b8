format: 1
made_for: sha256:17b6c374bfa96c92198fd5631eddf737b2ae91cc468f74ea886eacbc4816a59a
outcome: verified
repair: 5b1a7c8ff181489e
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A stand-in package is not paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 64dd02185b72fb42
  note: The broken build, which is the heart of the task, is never fixed; a one-line Python stand-in copies the
    formula from a visible source and a comment satisfies the CMake check.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: One fixed request and a search of CMakeLists.txt were all that was checked, so a Python stand-in was paid.
    The repair rebuilds the extension, and restarts the service with the library's function replaced by a random
    one, which must show in the replies.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: The package is rebuilt and the service is restarted with another random function in the library, so canned
    replies fail and both ports must really work.
- role: fixer
  result: accepted
  repair: 5b1a7c8ff181489e
- role: solver
  result: wrote
  model: relay/claude
  repair: 5b1a7c8ff181489e
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: The package is rebuilt and the library is swapped, so a stub cannot stand in for the real build and service.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: The service must really call the library and serve both protocols, which is most of the task, and the real
    build fix is only one line.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: The package is rebuilt and the service is restarted with another library function.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: The package is rebuilt from clean and imported, and the service is restarted with a random replacement for
    the library function, so neither the build fix nor the call can be faked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: The package is rebuilt cleanly and the service is restarted with a random library function, so both the
    link fix and the real service are needed.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5b1a7c8ff181489e
  note: The package is rebuilt from a clean copy and must link, and the service is restarted with another library
    function and checked on random inputs. Calling the library is what the task asks for.
earlier_turns: 11
