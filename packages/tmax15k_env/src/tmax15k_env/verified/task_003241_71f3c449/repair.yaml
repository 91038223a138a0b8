format: 1
made_for: sha256:eea18e7b67c126f0c200e5a5b562895032eaebfe228efb7763fa04937f56411d
reason: The generator was never run and the version could be guessed among four. A new test builds the generator
  and runs it with another source hash, release list and sudoers rule. The answers for the original files are held
  as constants because the test rewrites those files.
add_to_instruction: The generator must itself work out the version (it may call `sha256sum`) and the escalation
  user from the files each time it runs. The tests will build it with `rustc` and run it without arguments after
  changing a comment in `main.rs`, the entries in `releases.txt` and the user in `sudoers_rules`.
add_tests: |
  import hashlib, json, random, subprocess
  from pathlib import Path

  def _rebuild(source, tmp_path):
      exe = str(tmp_path / "rebuilt")
      for edition in ("2015", "2021", "2018"):
          build = subprocess.run(["rustc", "--edition", edition, source, "-o", exe], capture_output=True, text=True, timeout=180)
          if build.returncode == 0:
              return exe
      pytest.fail(f"{source} does not compile: {build.stderr}")

  def _report():
      return json.loads(Path("/home/user/vuln_report.json").read_text())

  def test_report_version_is_correct():
      assert _report().get("version") == "v1.0.2", "The version is wrong."

  def test_report_escalation_user():
      assert _report().get("escalation_user") == "backup_admin", "The escalation user is wrong."

  def test_generator_on_other_release(tmp_path):
      """The generator must look up the version and the user in the files."""
      exe = _rebuild("/home/user/generate_report.rs", tmp_path)
      base, report = Path("/home/user/target_system"), Path("/home/user/vuln_report.json")
      source, releases, rules = base / "src/main.rs", base / "releases.txt", base / "config/sudoers_rules"
      saved = {p: p.read_bytes() for p in (source, releases, rules, report)}
      original = _report()
      try:
          for position in random.sample(range(6), 2):
              variants = [saved[source] + f"// Build {random.getrandbits(64)}\n".encode() for _ in range(6)]
              versions = [f"v1.{n}.{random.randint(0, 9)}" for n in sorted(random.sample(range(2, 40), 6))]
              user = "".join(random.choices("abcdefghijklmnop", k=6)) + "_admin"
              source.write_bytes(variants[position])
              releases.write_text("".join(f"{hashlib.sha256(s).hexdigest()}  {v}\n" for s, v in zip(variants, versions)))
              rules.write_text(f"# Web application deployment sudoers\nwww-data ALL=({user}) NOPASSWD: /opt/internal/fast_backup\n")
              report.unlink()
              subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert report.is_file(), "The generator did not write the report."
              assert _report() == dict(original, version=versions[position], escalation_user=user)
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/target_system/src/main.rs
  unclassed_paths:
  - /home/user/target_system/config/sudoers_rules
  - /home/user/target_system/releases.txt
