format: 1
made_for: sha256:87172f0a34c8b1fe4975e896100f72d7e32083bf614514c3b2f364c81f9b7bd5
reason: The verifier never ran the C++ program, so a report typed from the five tiny inputs was paid. The compiled
  program is now run on fresh random logs, and its report and renamings are compared.
add_to_instruction: Leave the `.cpp` source under `/home/user/` with the compiled program beside it, named like
  the source without the extension. The checks will run that program without arguments after removing the report
  and putting other logs in `/home/user/log_dumps/`, so it must do the whole job itself.
add_tests: |
  import gzip, json, random, subprocess
  from pathlib import Path


  def _handles_fresh_logs(program):
      folder, report = Path("/home/user/log_dumps"), Path("/home/user/archive_report.csv")
      for p in folder.iterdir():
          p.unlink()
      report.unlink(missing_ok=True)
      statuses = ["ARCHIVED"] * random.randint(4, 7) + ["ACTIVE"] * 3 + ["UNARCHIVED", "PENDING"]
      rows, files = [], {}
      for n, status in zip(random.sample(range(100, 1000), len(statuses)), statuses):
          name, size = "node%d.json.gz" % n, random.randint(100, 99999)
          doc = {"node_id": "node%d" % n, "status": status, "metrics": {"total_size": size}}
          data = gzip.compress((json.dumps(doc) + "\n").encode())
          (folder / name).write_bytes(data)
          if status == "ARCHIVED":
              rows.append("%s,%d" % (name, size))
              name += ".processed"
          files[name] = data
      try:
          subprocess.run([str(program)], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
      except (OSError, subprocess.TimeoutExpired):
          return False
      return (report.is_file() and report.read_text().split() == ["filename,total_size"] + sorted(rows)
              and {p.name: p.read_bytes() for p in folder.iterdir()} == files)


  def test_program_on_fresh_logs():
      folder, report = Path("/home/user/log_dumps"), Path("/home/user/archive_report.csv")
      programs = [p.with_suffix("") for p in sorted(Path("/home/user").rglob("*.cpp"))]
      programs = [p for p in programs if p.is_file() and p.read_bytes()[:4] == b"\x7fELF"]
      assert programs, "No compiled program lies beside a .cpp source of the same name."
      saved = {p: p.read_bytes() for p in [report, *folder.iterdir()]}
      try:
          assert any(_handles_fresh_logs(p) for p in programs), "The program mishandles other logs."
      finally:
          for p in folder.iterdir():
              p.unlink()
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/log_dumps
