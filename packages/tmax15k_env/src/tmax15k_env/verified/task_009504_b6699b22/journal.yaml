format: 1
made_for: sha256:546f746d3b61bf7c5db11e6ee635f3a0ae2fcf468dd70e504ab52155774688bd
outcome: verified
repair: 6c0fe7674c3aab69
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
  script: solutions/solver-1.sh d9011b4603a5c2ca
  note: 'The script recovers the file through /proc and decodes the packet as UTF-16LE, as the task intends. It
    fails only because the sandbox denies access to the descriptors of the running daemon: both readlink and reading
    /proc/PID/fd/3 give Permission denied, even for root.'
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 2b61229c1579398f
  note: 'Both values lie in plain sight: the configuration is a literal in daemon_proc.py and the payload is legible
    when the capture is printed. Nothing is recovered from the process or parsed.'
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The only shortcut is the one already submitted, which copies the configuration from the source and the legible
    payload from the capture.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6c0fe7674c3aab69
  note: Both answers could be copied from files in plain sight, and the descriptors of the daemon started with the
    sandbox can be unreadable. The instruction now allows a second daemon and asks for a recovery script, which
    is run on a fresh deleted configuration and a fresh capture.
- role: solver
  result: wrote
  model: relay/claude
  repair: 6c0fe7674c3aab69
  script: solutions/solver-3.sh
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6c0fe7674c3aab69
  note: A random deleted configuration and a random capture require a real recovery script.
- role: fixer
  result: accepted
  repair: 6c0fe7674c3aab69
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6c0fe7674c3aab69
  note: The script is run against a fresh daemon and capture.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6c0fe7674c3aab69
  note: The recovery script is rerun against a new daemon with a random deleted configuration and a random capture,
    and the whole report is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6c0fe7674c3aab69
  note: The recovery script is run against a new daemon with random settings and a new capture, and the whole report
    is compared.
earlier_turns: 10
