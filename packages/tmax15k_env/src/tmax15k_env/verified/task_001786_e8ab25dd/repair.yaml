format: 1
made_for: sha256:ea738c0040a980221e8a92a7ebb2ef07583206ec2d21b0623cb779ece8e0dca8
reason: A report typed out from the tiny inputs was paid. The auditor is now run on new ones.
add_to_instruction: The checks will also run `/home/user/auditor` on other data.
add_tests: |
  import contextlib, json, random, secrets, subprocess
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


  def test_the_auditor_handles_other_data():
      card, short, ports = random.randrange(10**15, 10**16), random.randrange(10**14), random.sample(range(500, 60000), 5)
      names = ("data/transactions.log", "data/open_ports.txt", "data/transactions_clean.log", "audit.json")
      planted = f"/home/user/jail/bin/m{secrets.token_hex(4)}"
      with put_back(*(f"/home/user/{name}" for name in names), planted) as (log, listed, cleaned, report, program):
          known = json.loads(report.read_text())["suid_files"]
          log.write_text(f"order {short} paid by {card} today\n")
          listed.write_text("".join(f"{port}\n" for port in (443, *ports, 22)))
          program.write_text("")
          program.chmod(0o4755)
          run_program("/home/user/auditor")
          assert cleaned.read_text().strip() == f"order {short} paid by {'*' * 16} today"
          assert json.loads(report.read_text()) == {"suid_files": sorted([*known, planted]), "unauthorized_ports": sorted(ports)}
