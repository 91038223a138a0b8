format: 1
made_for: sha256:651d1b3c63a35b7f0ff909c3046ef9889cd1f09b12dab08d7a346c8f099973a3
reason: The report could be read off the twelve-line input, and the verifier only searched it, so a list of guesses
  was paid too. The report is now compared whole, and the named program is run on random transfer logs.
add_to_instruction: Save your analysis as `/home/user/audit.py` (run with `python3`) or as `/home/user/audit.sh`
  (run with `bash`; it may call any other language or tool). It will be run again without arguments after `transfers.jsonl`
  has been replaced by other transfers, and must then write the report anew.
add_tests: |
  def check_report(node, total, hops):
      with open("/home/user/audit_report.txt") as f:
          lines = [line.strip() for line in f if line.strip()]
      assert lines == [f"Highest Transfer Node: {node}", f"Highest Transfer Bytes: {total}", f"Shortest Path Length: {hops}"], "The report is wrong."


  def test_audit_report_content():
      check_report("NODE_X", 27000, 3)


  def test_program_on_new_transfers():
      """The program is run on fresh transfer logs."""
      import random, string, subprocess
      from pathlib import Path

      home = Path("/home/user")
      source, report = home / "audit_data/transfers.jsonl", home / "audit_report.txt"
      command = ["bash", str(home / "audit.sh")] if (home / "audit.sh").is_file() else ["python3", str(home / "audit.py")]
      saved = {p: p.read_bytes() for p in (source, report) if p.exists()}
      try:
          for hops in random.sample(range(2, 9), 3):
              others = ["NODE_" + c for c in random.sample(string.ascii_uppercase, 26)]
              short = ["NODE_SUSPECT"] + others[:hops - 1] + ["NODE_VAULT"]
              long = ["NODE_SUSPECT"] + others[10:20] + ["NODE_VAULT"]
              edges = [(a, b, "COMPLETED") for path in (short, long) for a, b in zip(path, path[1:])]
              edges += [("NODE_SUSPECT", "NODE_VAULT", "FAILED"), ("NODE_VAULT", "NODE_SUSPECT", "COMPLETED")]
              edges += [(*random.sample(others[20:], 2), "COMPLETED") for _ in range(20)]
              edges += [(*random.sample(others, 2), "FAILED") for _ in range(20)]
              random.shuffle(edges)
              while True:
                  rows = [{"tx_id": "t%02d" % i, "source": a, "target": b, "bytes": random.randint(100, 15000), "status": s}
                          for i, (a, b, s) in enumerate(edges, 1)]
                  sent = defaultdict(int)
                  for r in rows:
                      if r["status"] == "COMPLETED":
                          sent[r["source"]] += r["bytes"]
                  first, second = sorted(sent, key=sent.get, reverse=True)[:2]
                  if sent[first] > sent[second]:
                      break
              source.write_text("".join(json.dumps(r) + "\n" for r in rows))
              report.unlink(missing_ok=True)
              subprocess.run(command, cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert report.is_file(), "The program wrote no report."
              check_report(first, sent[first], hops)
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/audit_data/transfers.jsonl
