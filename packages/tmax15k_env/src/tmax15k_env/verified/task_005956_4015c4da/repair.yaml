format: 1
made_for: sha256:13f73e1fe47d989160c893fcd9a1c0c56d72d454794bab0a6abdb6b92be60a7e
reason: The verifier trusted a test script that the agent can replace. It now calls the router itself.
add_tests: |
  import random, re, subprocess


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_the_router_finds_the_target_anywhere():
      for place in range(4):
          target = random.randrange(10**6)
          parts = [f"{name}={random.randrange(10**6)}" for name in ("page", "mode", "user")]
          parts.insert(place, f"target={target}")
          done = run_program("bash", "router.sh", "/api/migrate?" + "&".join(parts), cwd="/home/user/app")
          assert done.stdout.strip() == f"Migrating to schema {target}"


  def test_the_patch_holds_the_change():
      router = open("/home/user/app/router.sh").read()
      added = re.findall(r"^\+(?!\+\+)(.*\S.*)$", open("/home/user/router.patch").read(), re.M)
      assert added and all(line in router for line in added)
paths:
  input_paths:
  - /home/user/app/test.sh
closes:
- trusts-agent-checks
