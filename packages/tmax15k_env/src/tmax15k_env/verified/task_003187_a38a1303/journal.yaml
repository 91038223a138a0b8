format: 1
made_for: sha256:c1729f62c8e6ad2e47546ba9a2fdc753ed25252fec741a265682e3e6687e99f5
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The input /app/sensor_data.csv does not exist anywhere in the image, so there is no data to process or serve.
- role: solver
  result: gave-up
  model: relay/claude
  note: The input /app/sensor_data.csv does not exist anywhere in the image.
- role: solver
  result: gave-up
  model: relay/claude
  note: The sensor data file is missing from the image.
