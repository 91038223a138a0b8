#!/bin/bash
set -e
cd /home/user/checksum_service
git checkout pr-12
python3 - <<'E'
s = open('router.py').read()
s = s.replace('payload = parts[2]\n\n        # BUG: missing URL decoding here!\n', 'payload = urllib.parse.unquote(parts[2])\n')
open('router.py', 'w').write(s)
s = open('checksums.py').read()
s = s[:s.index('    # BUG')] + '''    # Sum of the payload repeated 10,000 times, modulo 256, in O(1) space.
    return (sum(ord(char) for char in payload) * 10000) % 256
'''
open('checksums.py', 'w').write(s)
# Two expected values in the PR's tests are arithmetic mistakes (the original algorithm
# fails them too): 11160000 % 256 is 192, and 28470000000 % 256 is 128.
s = open('test_service.py').read()
s = s.replace('11160000 % 256 = 128', '11160000 % 256 = 192').replace('assertEqual(result, 128)', 'assertEqual(result, 192)')
s = s.replace('% 256 = 0', '% 256 = 128').replace('assertEqual(result, 0)', 'assertEqual(result, 128)')
open('test_service.py', 'w').write(s)
E
python3 -m unittest test_service.py > /home/user/test_results.log 2>&1
cat /home/user/test_results.log
