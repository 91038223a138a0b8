format: 1
made_for: sha256:4d9dd4ad543bdd6bbd25a9affe21d711358c755e7e31988a9602347ddc6fc3ff
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires installing libgsl-dev and calling its variance function, but GSL is absent from the image,
    no package is cached and there is no network.
- role: solver
  result: gave-up
  model: relay/claude
  note: The required GSL library and headers are absent and cannot be installed without a network.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires the GSL library, which is not installed and cannot be installed offline.
