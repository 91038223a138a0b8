format: 1
made_for: sha256:84aae4ebcbd5602121328cf3eb36607e092f2b6bb7154e3f05450b47bff894d1
reason: The small report could be guessed, and the script was never run. The repair runs it on random logs, policies,
  connections and manifests.
add_to_instruction: The checks will also run `python3 /home/user/audit.py` again on other data in the same format.
add_tests: |
  import hashlib, ipaddress, json, os, random, subprocess
  from pathlib import Path

  def _random_data():
      token = lambda: os.urandom(5).hex()
      logs = []
      for i in sorted(random.sample(range(1, 999), 60)):
          auth = random.choice([None, "Bearer ", "Bearer ", "Bearer ", "Basic ", "Bearer", "Token "])
          cookie = random.choice([None, "; Secure; HttpOnly", "; HttpOnly; Path=/; Secure", "; Secure", "; HttpOnly",
                                  "; secure; HttpOnly", "Secure; HttpOnly", None])
          logs.append({"id": i, "request": {"headers": {"Authorization": auth + token()} if auth else {}},
                       "response": {"headers": {"Set-Cookie": "session=" + token() + cookie} if cookie else {}}})
      nets = [ipaddress.ip_network((random.randrange(11 << 24, 120 << 24), bits), strict=False) for bits in (8, 13, 22, 27)]
      ports = random.sample(range(20, 9000), 4)
      rows = ["conn_id,src_ip,dest_port"]
      for i in range(1, 51):
          k = random.randrange(4)
          address = nets[k][0] + random.randrange(nets[k].num_addresses * 3 // 2)
          rows.append(f"c{i},{address},{random.choice([ports[k], random.choice(ports)])}")
      return {"auth_logs.json": json.dumps(logs, indent=1), "connections.csv": "\n".join(rows) + "\n",
              "network_policy.json": json.dumps([{"src_ip_range": str(n), "dest_port": p} for n, p in zip(nets, ports)])}

  def test_script_on_other_data():
      folder, out = Path(DATA_DIR), Path(REPORT_PATH)
      names = ["auth_logs.json", "network_policy.json", "connections.csv"]
      saved = {p: p.read_bytes() for p in [out, folder / "manifest.sha256"] + [folder / n for n in names]}
      try:
          for tampered in random.sample(names, 3):
              manifest = ""
              for name, text in _random_data().items():
                  manifest += f"{hashlib.sha256(text.encode()).hexdigest()}  {name}\n"
                  (folder / name).write_text(text)
              # One file gets a checksum that does not match it.
              lines = [os.urandom(32).hex() + l[64:] if l.endswith(tampered) else l for l in manifest.splitlines()]
              (folder / "manifest.sha256").write_text("\n".join(lines) + "\n")
              out.unlink(missing_ok=True)
              subprocess.run(["python3", "/home/user/audit.py"], cwd="/home/user", capture_output=True, timeout=30)
              report = json.loads(out.read_text())
              assert report["integrity_checks"] == compute_expected_integrity()
              assert sorted(report["auth_violations"]) == compute_expected_auth_violations()
              assert report["connection_evaluations"] == compute_expected_connections()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
