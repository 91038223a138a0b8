format: 1
made_for: sha256:197a9f5bc0e23ce06baa84f9447b8d4d5196ef5567e2630cacfbc6def8dc7e9a
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires pandas and scikit-learn, which are absent from the image and cannot be installed without
    a network.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires pandas and scikit-learn, which are not installed and cannot be installed offline.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires pandas and scikit-learn in a virtual environment, but neither they nor numpy are present
    and there is no network to install them from.
