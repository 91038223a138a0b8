format: 1
made_for: sha256:a1dbe32295eff783cbf7ff3d4af467ed2cc0acb96b462efc9c1fa61f3f6493dc
reason: The hook was never triggered, so files typed from the instruction were paid. A new test pushes two commits
  with random configurations and checks all three files after each.
add_to_instruction: The tests will also push further commits with other values in `deploy_config.json` to `master`.
add_tests: |
  def test_hook_handles_new_pushes(tmp_path):
      """Two further pushes must update the files, without repeating mounts or restarting unasked."""
      import random
      from pathlib import Path
      home, clone = Path('/home/user'), tmp_path / 'clone'
      repo = home / 'infra.git'
      assert 'python3' in (repo / 'hooks/post-receive').read_text().partition('\n')[0], "The hook must be a Python 3 script."
      files = fstab, status, mail = [home / n for n in ('custom.fstab', 'container_status.json', 'mail_out.conf')]
      saved = {p: p.read_bytes() for p in files}

      def git(cwd, *args):
          return subprocess.run(['git', '-c', 'user.name=Test', '-c', 'user.email=test@local.domain', *args], cwd=cwd,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, check=True, timeout=60).stdout.strip()

      def word():
          return 'n%08x' % random.getrandbits(32)

      def fstab_lines():
          return [line.strip() for line in fstab.read_text().splitlines() if line.strip()]

      git(tmp_path, 'clone', '-q', '-b', 'master', str(repo), str(clone))
      original, lines = git(clone, 'rev-parse', 'HEAD'), fstab_lines()
      try:
          for action in ('restart', 'none'):
              new = [[f'/home/user/{word()}', f'/mnt/{word()}', random.choice(['ext4', 'tmpfs'])] for _ in range(2)]
              known = [['/home/user/data', '/mnt/app_data', 'tmpfs'], lines[-1].split()[:3]]
              email, expected = f'{word()}@local.domain', {'running': False, 'last_deployed_commit': None}
              status.write_text(json.dumps(expected))
              (clone / 'deploy_config.json').write_text(json.dumps({'mounts': known + new, 'container_action': action, 'notify_email': email}, indent=2))
              git(clone, 'add', 'deploy_config.json')
              git(clone, 'commit', '-qm', 'Change the deployment')
              git(clone, 'push', '-q', 'origin', 'master')
              short = git(clone, 'rev-parse', 'HEAD')[:7]
              lines += [' '.join(mount) + ' defaults 0 0' for mount in new]
              assert fstab_lines() == lines, "custom.fstab is wrong after a push."
              if action == 'restart':
                  expected = {'running': True, 'last_deployed_commit': short}
              assert json.loads(status.read_text()) == expected, "container_status.json is wrong after a push."
              assert mail.read_text().strip() == f'To: {email}\nSubject: Deployment for commit {short}\nStatus: Success', "mail_out.conf is wrong after a push."
      finally:
          git(repo, 'update-ref', 'refs/heads/master', original)
          for p, data in saved.items():
              p.write_bytes(data)
