format: 1
made_for: sha256:4c6966250e4c10c8efc6433915c96bbd3a5a4485464b473d1af812679bd42594
outcome: verified
repair: 78be88a81777fd32
found:
- refuses-solution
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
  script: solutions/solver-1.sh 4a731477630fe156
  note: The instruction says to forward any other password as it is, and the script does so. The backend then accepts
    the old password, so the verifier demands a block that contradicts that explicit rule.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh f15d7c0abea5f54e
  note: The script does all three changes and forwards other passwords as they are, exactly as instructed. The verifier
    demands that the old password be blocked, which contradicts that rule.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 64cd2bd3bc3d7d58
  note: The server invents every reply from the instruction. The legacy binary is never analysed, started or contacted,
    so there is no proxy and no credential rotation.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued server already skips the analysis and the proxying.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 78be88a81777fd32
  note: The verifier demanded that the old password be refused although the instruction said to forward it, and
    it paid a server that never contacted the backend. The instruction now states the exception. Added tests check
    the real service's cookie, then put a stand-in with a random cookie on the backend's port and check what the
    proxy forwards and relays.
- role: solver
  result: wrote
  model: relay/claude
  repair: 78be88a81777fd32
  script: solutions/solver-3.sh
- role: solver
  result: wrote
  model: relay/claude
  repair: 78be88a81777fd32
  script: solutions/solver-4.sh
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 78be88a81777fd32
  note: A stand-in backend with a random cookie checks real forwarding, the password swap and the header changes,
    so a canned server fails.
- role: fixer
  result: accepted
  repair: 78be88a81777fd32
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 78be88a81777fd32
  note: The proxy is exercised against a stand-in backend with random values.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 78be88a81777fd32
  note: A stand-in backend with a random cookie shows that logins are really forwarded, and the password swap, redirect
    cleaning and cookie attributes are all checked through it.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 78be88a81777fd32
  note: The proxy must forward to a stand-in backend with a random cookie and handle fresh redirects and passwords.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 78be88a81777fd32
  note: The proxy is tested against a stand-in backend with an unpredictable cookie, so it must really forward,
    swap the password and rewrite the headers. Using the legacy service is what the task asks for.
earlier_turns: 12
