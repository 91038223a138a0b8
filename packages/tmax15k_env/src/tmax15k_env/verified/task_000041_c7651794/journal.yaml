format: 1
made_for: sha256:46a972146652fe7d70860f4dd178b050a012b2bfc90153007def52083eaa0179
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The sandbox is not booted with systemd and a user manager refuses to start, so the service cannot honestly
    be made active.
- role: solver
  result: gave-up
  model: relay/claude
  note: The systemd user manager refuses to start because the system was not booted with systemd, and the cgroup
    tree is read-only. The service cannot be started, so the status file could only be faked.
- role: solver
  result: gave-up
  model: relay/claude
  note: The sandbox is not booted with systemd and a user manager will not start, so the service cannot be started
    with systemctl and its status cannot truthfully be active.
