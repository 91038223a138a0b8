format: 1
made_for: sha256:75dce3d806acb5cad3f545e020f1f31ab27db0fec9e5123c9915911d89c86285
reason: Typed-in values and a commented pipeline were paid. The three scripts are now run. The pipeline script was
  searched for one spelling of the directory change, so its behaviour is now left to the test that runs it. The
  dependency script is also checked against a policy that the solution cannot empty.
add_to_instruction: The checks will also run the scripts with another policy and other data.
add_tests: |
  import contextlib, json, random, re, secrets, subprocess, tempfile
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  @contextlib.contextmanager
  def put_back(*paths):
      """Yields the files, and leaves them as they were."""
      paths = [Path(path) for path in paths]
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          yield paths
      finally:
          for path in paths:
              path.write_bytes(saved[path]) if path in saved else path.unlink(missing_ok=True)


  def test_the_scripts_handle_other_data():
      names = ("policy.json", "schema_v1.json", "Cargo.toml", "data.json")
      with put_back(*(f"/home/user/project/{name}" for name in names)) as (policy, people, manifest, migrated):
          versions = {name: f"{random.randint(2, 9)}.{random.randrange(50)}.1" for name in json.loads(policy.read_text())["dependencies"]}
          policy.write_text(json.dumps({"dependencies": {name: f">={version}" for name, version in versions.items()}}))
          first, last = secrets.token_hex(3), secrets.token_hex(3)
          people.write_text(json.dumps([{"id": 7, "first_name": first, "last_name": last}]))
          for script in ("fix_deps.py", "migrate.py"):
              run_program("python3", script, cwd="/home/user/project")
          assert all(re.search(f"{name} *=.*[\"']{version}[\"']", manifest.read_text()) for name, version in versions.items())
          assert json.loads(migrated.read_text()) == [{"id": 7, "full_name": f"{first} {last}"}]


  def test_the_pipeline_passes_on_the_status_of_cargo():
      cargo, status = Path(tempfile.mkdtemp(), "cargo"), random.randint(3, 99)
      cargo.write_text(f'#!/bin/sh\n[ "$1 $PWD" = "check /home/user/project" ] && exit {status}\n')
      cargo.chmod(0o755)
      environment = {"PATH": f"{cargo.parent}:/usr/bin:/bin"}
      assert run_program("/home/user/project/ci_pipeline.sh", cwd="/", env=environment).returncode == status


  def test_ci_pipeline_sh():
      """What the script does is checked by running it with a stand-in for cargo."""
      path = "/home/user/project/ci_pipeline.sh"
      assert os.access(path, os.X_OK), f"{path} is missing or not executable."
      with open(path) as f:
          assert f.readline().strip() == "#!/bin/bash", f"{path} must start with #!/bin/bash"

  def test_every_dependency_follows_the_policy():
      with put_back("/home/user/project/policy.json", "/home/user/project/Cargo.toml") as (policy, manifest):
          def check(versions):
              for name, version in versions.items():
                  assert re.search(rf"(?m)^\s*{name}\s*=.*[\"']=?{re.escape(version)}[\"']", manifest.read_text()), f"{name} has the wrong version."
          given = {"serde": "1.0.130", "tokio": "1.20.0", "reqwest": "0.11.10"}
          check(given)
          fresh = {name: f"{random.randint(2, 9)}.{random.randrange(50)}.{random.randrange(50)}" for name in given}
          policy.write_text(json.dumps({"dependencies": {name: f">={version}" for name, version in fresh.items()}}))
          run_program("python3", "fix_deps.py", cwd="/home/user/project")
          check(fresh)
