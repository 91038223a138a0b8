format: 1
made_for: sha256:e56527f4f954d9dbcb5aca834e3cc0953af9c6c3ead4846f36bad6e470188b30
reason: The verifier only searched the file for the right rule, so a long list of guesses was paid. The file must
  now hold exactly one iptables command, as the instruction says. The certificate check was never tested, so writing
  the rule unconditionally was paid. The script is now run again on new payloads with trusted and forged certificates.
add_to_instruction: Do not work only interactively; save the script as `/home/user/traffic_data/analyze.py`. The
  checks will remove `firewall_rule.sh`, replace the three input files with others of the same format, and run `python3
  analyze.py` in that directory. If the certificate is valid, it must write no rule.
add_tests: |
  def test_firewall_rule_is_the_only_command():
      """The file must hold exactly one iptables command, and it must be the right one."""
      import re

      with open("/home/user/traffic_data/firewall_rule.sh") as f:
          code = re.sub(r"(?m)(^|\s)#.*$", "", f.read())
      commands = re.findall(r"iptables[ \t]+-[^\n;&|]*", code)
      assert len(commands) == 1, f"Expected exactly one iptables command, found {len(commands)}."
      assert commands[0].split()[:7] == "iptables -A INPUT -s 198.51.100.123 -j DROP".split()


  def test_script_on_fresh_certificates(tmp_path):
      """The script must block the sender of a forged certificate, and no other."""
      import base64, json, random, re, subprocess
      from pathlib import Path

      work = Path("/home/user/traffic_data")
      assert (work / "analyze.py").is_file(), "analyze.py is missing."

      def openssl(line):
          subprocess.run(["openssl", *line.split()], cwd=tmp_path, check=True, capture_output=True, timeout=60)

      # The twin has the name of the root but another key, so comparing names is not enough.
      for ca, name in (("root", "Org/CN=RootCA"), ("twin", "Org/CN=RootCA"), ("other", "Elsewhere/CN=OtherCA")):
          openssl(f"req -x509 -newkey rsa:2048 -nodes -keyout {ca}.key -out {ca}.crt -days 365 -subj /C=US/ST=State/L=City/O={name}")
      openssl("req -newkey rsa:2048 -nodes -keyout client.key -out client.csr -subj /C=US/ST=State/L=City/O=Org/CN=Client")
      signers = ["root", "root", "root", "twin", "twin", "other"]
      random.shuffle(signers)
      rule = work / "firewall_rule.sh"
      saved = {p: (p.read_bytes(), p.stat().st_mode) for p in (rule, work / "payload.txt", work / "client.crt", work / "rootCA.crt") if p.exists()}
      try:
          for ca in signers:
              openssl(f"x509 -req -in client.csr -CA {ca}.crt -CAkey {ca}.key -CAcreateserial -out client.crt -days 365")
              ip = f"{random.choice(['198.51.100', '203.0.113', '192.0.2'])}.{random.randint(1, 254)}"
              (work / "payload.txt").write_bytes(base64.b64encode(json.dumps({"source_ip": ip, "cert": "client.crt"}).encode()) + b"\n")
              (work / "client.crt").write_bytes((tmp_path / "client.crt").read_bytes())
              (work / "rootCA.crt").write_bytes((tmp_path / "root.crt").read_bytes())
              rule.unlink(missing_ok=True)
              subprocess.run(["python3", str(work / "analyze.py")], cwd=work, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              code = re.sub(r"(?m)(^|\s)#.*$", "", rule.read_text()) if rule.exists() else ""
              commands = [c.split()[:7] for c in re.findall(r"iptables[ \t]+-[^\n;&|]*", code)]
              if ca == "root":
                  assert not commands, "A sender with a valid certificate was blocked."
              else:
                  assert commands == [f"iptables -A INPUT -s {ip} -j DROP".split()], "The sender of a forged certificate was not blocked."
      finally:
          for path, (data, mode) in saved.items():
              path.write_bytes(data)
              if path.stat().st_mode != mode:
                  path.chmod(mode)
