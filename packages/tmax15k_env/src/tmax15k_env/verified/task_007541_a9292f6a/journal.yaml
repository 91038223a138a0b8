format: 1
made_for: sha256:88bcebb7f812f62a999a4c19753a587d417aaca016892dd103d0f5ab5afecb2a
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
  note: The task requires installing h5py, but the image has neither h5py nor an HDF5 library, and there is no network.
- role: solver
  result: gave-up
  model: relay/claude
  note: Neither h5py nor any HDF5 library is in the image, and h5py cannot be installed into the virtual environment
    without a network.
- role: solver
  result: gave-up
  model: relay/claude
  note: The image has no h5py or HDF5 library and there is no network, so h5py cannot be installed in the required
    environment.
