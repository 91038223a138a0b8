format: 1
made_for: sha256:c40bd2587740409b23b3c7a16316a15e9c46d48fc204a5af00bdca7156894e47
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The serde crates are not available offline, and both the C VM and the reference validator are stubs that
    always return zero, so nothing defines which manifests are evil.
- role: solver
  result: gave-up
  model: relay/claude
  note: The C VM and the reference validator are both stubs that always return 0, so no classification rule exists
    to preserve, and the serde crates cannot be fetched offline.
- role: solver
  result: gave-up
  model: relay/claude
  note: The C virtual machine and the reference validator are both stubs that always return zero, so no rule separates
    evil from clean files. The serde crates that the project needs are also unavailable offline.
