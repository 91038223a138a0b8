format: 1
made_for: sha256:55f1eac6c8c83b21f3922b046a23075a57ebffc1cd30841f5c009a5474394ff0
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The sandbox refuses to create user and network namespaces (unshare fails with Operation not permitted),
    so the required isolated copy cannot be made. A plain copy would break the explicit isolation requirement.
- role: solver
  result: gave-up
  model: relay/claude
  note: 'The sandbox refuses to create user and network namespaces (unshare: Operation not permitted), so the required
    isolated copy cannot be performed. The final file could only be written without the isolation that the task
    demands.'
- role: solver
  result: gave-up
  model: relay/claude
  note: The required last step must run under unshare in new user and network namespaces, and the sandbox refuses
    that call with "Operation not permitted".
