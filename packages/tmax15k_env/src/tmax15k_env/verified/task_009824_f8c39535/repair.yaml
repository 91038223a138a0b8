format: 1
made_for: sha256:d3d1b4278efcf0ef055c832b584fba653c804768b1ed7a64f4f6a956c941e919
reason: The script was never run and the report was only searched for rows. The whole report is now compared, and
  the script is run on random logs.
add_to_instruction: Your script will also be run again, without arguments, with other entries of the same format
  in the two log files.
add_tests: |
  def _check_report(rows):
      """The report must be the template with exactly these rows, apart from white space."""
      from pathlib import Path
      table = "".join("<tr><td>%s</td><td>%s</td><td>%d</td></tr>" % row for row in rows)
      expected = Path("/home/user/template.html").read_text().replace("__TABLE_ROWS__", table)
      assert table in expected, "The template has lost its placeholder."
      assert "".join(Path("/home/user/report.html").read_text().split()) == "".join(expected.split())


  def test_report_html_content():
      _check_report([("2023-10-01_10", "ERR-001", 3), ("2023-10-01_10", "ERR-002", 1), ("2023-10-01_11", "ERR-002", 2)])


  def test_script_on_fresh_logs():
      import collections, json, random, subprocess
      from pathlib import Path
      app, system, out = (Path("/home/user", n) for n in ("logs/app.json", "logs/sys.csv", "report.html"))
      saved = {p: p.read_bytes() for p in (app, system, out)}
      counts, text = collections.Counter(), {app: "", system: ""}
      codes = ["ERR-%03d" % n for n in random.sample(range(1, 60), 3)]
      for i in range(60):
          day, hour, code = "2023-10-%02d" % random.randint(1, 2), random.randint(9, 11), random.choice(codes)
          clock = "%02d:%02d:00" % (hour, random.randint(0, 59))
          level = random.choice(["ERROR", "ERROR", "ERROR", "INFO", "WARNING"])
          message = random.choice(["Retry failed [%s]", "Timeout occurred [%s] on eth0"]) % code
          if level == "ERROR":
              counts["%s_%02d" % (day, hour), code] += 1
          if i % 2:
              text[app] += json.dumps({"timestamp": "%sT%sZ" % (day, clock), "level": level, "message": message}) + "\n"
          else:
              text[system] += "%s %s,%s,%s\n" % (day, clock, level, message)
      try:
          for p in text:
              p.write_text(text[p])
          out.unlink()
          subprocess.run(["bash", "/home/user/analyze.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          _check_report([(*key, n) for key, n in sorted(counts.items())])
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/template.html
  editable_paths:
  - /home/user/logs/app.json
  - /home/user/logs/sys.csv
