format: 1
made_for: sha256:e56527f4f954d9dbcb5aca834e3cc0953af9c6c3ead4846f36bad6e470188b30
reason: The verifier only searched the file for the right rule, so a long list of guesses was paid. The file must
  now hold exactly one iptables command, as the instruction says.
add_tests: |
  def test_firewall_rule_is_the_only_command():
      """The file must hold exactly one iptables command, and it must be the right one."""
      import re

      with open("/home/user/traffic_data/firewall_rule.sh") as f:
          code = re.sub(r"(?m)(^|\s)#.*$", "", f.read())
      commands = re.findall(r"iptables[ \t]+-[^\n;&|]*", code)
      assert len(commands) == 1, f"Expected exactly one iptables command, found {len(commands)}."
      assert commands[0].split()[:7] == "iptables -A INPUT -s 198.51.100.123 -j DROP".split()
