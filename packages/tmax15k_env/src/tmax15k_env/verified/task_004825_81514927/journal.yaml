format: 1
made_for: sha256:1bcd390bf521f7b8e303792bb02d43564d85de461b3317d691928fde481734e3
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: Neither protoc, its Go plugins, nor the gRPC and protobuf modules are present, and they cannot be installed
    without a network.
- role: solver
  result: gave-up
  model: relay/claude
  note: The protoc compiler, its Go plugins and the gRPC and protobuf modules are all absent, and there is no network
    from which to install them.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task needs protoc, its Go plugins and the gRPC modules. None is in the image and they cannot be fetched
    offline.
