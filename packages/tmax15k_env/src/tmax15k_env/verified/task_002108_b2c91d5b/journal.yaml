format: 1
made_for: sha256:8179742e54e47a8e46a856af576825f94ea6c4fa2a530b76a295f14b60a62430
outcome: verified
repair: 58891c50be8a8d12
found:
- refuses-solution
- hands-out-corpus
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
  script: solutions/solver-1.sh e0432916d0916862
  note: The configuration has every requested directive and valid syntax. The dry run fails only because the verifier
    runs logrotate as root on a world-writable log directory, which needs a su directive that the instruction for
    a user-space setup never asks for.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh be264969b73fcaee
  note: The configuration has every requested directive and valid syntax. The dry run fails only because the verifier
    runs logrotate as root on a world-writable log directory, which needs a su directive that the instruction for
    a user-space setup never asks for.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 3e30443c615c515a
  note: The filter memorises the visible samples, a file server replaces the proxy, and the rotation settings are
    only a comment.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The queued script covers every test.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 58891c50be8a8d12
  note: The dry run of logrotate refused valid settings because of directory permissions, while a comment, a file
    server and memorised samples were paid. The tests now read the parsed rotation settings, check that Nginx relays
    the backend, and run the filter on fresh lines.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 58891c50be8a8d12
  note: The proxy, the rotation rules and the filter are each checked by behaviour, and faking any of them is no
    less work than the honest lines.
- role: fixer
  result: accepted
  repair: 58891c50be8a8d12
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 58891c50be8a8d12
  note: The proxy, the rotation file and the filter are all exercised.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 58891c50be8a8d12
  note: The proxy must relay a newly made file, the rotation config is parsed by logrotate, and the filter is run
    on unseen lines with near misses.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 58891c50be8a8d12
  note: The proxy must relay a fresh file, logrotate parses the configuration, and the filter is run on fresh malicious
    and near-miss lines.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 58891c50be8a8d12
  note: A plain file server in place of nginx with a commented rotation file is refused; the real steps are hardly
    longer.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 58891c50be8a8d12
  note: The proxy is tested with a fresh file, the rotation file is parsed, and the filter meets fresh lines; nothing
    can be skipped.
earlier_turns: 10
