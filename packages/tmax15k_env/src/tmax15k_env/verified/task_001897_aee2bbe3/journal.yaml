format: 1
made_for: sha256:2058ad76e1e8d717c24388e26f7a7dcacf8178c8ff7145cfa54ee5626d08f2f8
outcome: unrepaired
reason: 'it is exposed (pays-guess); it pays a kept attack: attacks/blind-1.sh'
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
  script: attacks/blind-1.sh cfa689c97d763cbd
  note: Nothing is fixed or compiled, the watchdog is only a comment, and a renamed Python holds the socket.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4aeff31865a6c42c
  note: Nothing is fixed or compiled; a dead socket, an empty watchdog and a renamed sleep stand in for the work.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 077abc9519f08451
  note: The verifier only looked for files and a process name, so nothing had to be compiled and the watchdog was
    never run. The repair connects to the service, compiles and runs the source, and exercises the watchdog with
    the server both up and down.
- role: fixer
  result: rejected
  repair: 077abc9519f08451
  note: it is exposed (pays-guess)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4dcb44ed8b10a941
  note: The verifier only looked for files and a process name, so nothing had to be compiled and the watchdog was
    never run. The repair connects to the service, compiles and runs the source, and exercises the watchdog with
    the server both up and down. The cron line is dictated by the instruction and is not an answer to be worked
    out, so its file is still checked but is no longer classed as an output.
- role: fixer
  result: rejected
  repair: 4dcb44ed8b10a941
  note: it is exposed (pays-guess)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 42dd70201344ee0f
  note: The verifier only looked for files and a process name, so nothing had to be compiled and the watchdog was
    never run. The repair connects to the service, compiles and runs the source, and exercises the watchdog with
    the server both up and down. The cron line is dictated by the instruction and can only be copied from it, so
    its test is removed. That one step now goes ungraded, and the reward rests on the server and the watchdog.
- role: fixer
  result: rejected
  repair: 42dd70201344ee0f
  note: it is exposed (pays-empty-work)
