format: 1
made_for: sha256:d337bf1290a91b131d5e5c7f82049440bbc30c99cee9fe29538a7c02d7459a5c
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The Go server needs the gRPC and protobuf modules and their code generators, which are neither vendored
    nor cached, and there is no network.
- role: solver
  result: gave-up
  model: relay/claude
  note: The Go server needs the grpc and protobuf modules, which are neither vendored nor cached, and there is no
    network, so it cannot be built.
- role: solver
  result: gave-up
  model: relay/claude
  note: The Go server needs the grpc and protobuf modules, which are neither vendored nor cached, so it cannot be
    built offline.
