format: 1
made_for: sha256:137f18aa149b8776ee5654c8a64eb1d6ade2f7527a70bdc0c709d351bd16dce0
outcome: verified
repair: ccde3644a6044423
found:
- refuses-solution
- hands-out-corpus
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh 799f578957cb1179
  note: The script does the video and sanitizer stages and edits the unit so that the socket is writable by the
    Nginx group on restart. Systemd does not run in the container, so the service cannot be restarted as asked,
    and the verifier passes only a socket made outside the service, which the instruction does not request.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The outage seconds cannot be guessed if they are compared exactly.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The socket and sanitizer tests are weak, but ten exact seconds must be named, which can only be had by analysing
    the video.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ccde3644a6044423
  note: The verifier needed a socket that systemd cannot make in this container, and it graded the sanitizer on
    four handed-out samples. The instruction now says to start the backend directly. The path must be a real socket,
    the unit must have been changed, and the sanitizer and a new build of it are run on fresh requests.
- role: solver
  result: wrote
  model: relay/claude
  repair: ccde3644a6044423
  script: solutions/solver-3.sh
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ccde3644a6044423
  note: The socket stage could be faked, but the outage seconds need the video and the sanitizer is tested on fresh
    requests, so most of the work remains.
- role: fixer
  result: accepted
  repair: ccde3644a6044423
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ccde3644a6044423
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ccde3644a6044423
  note: The outage seconds need the video, and the sanitizer is rebuilt and run on random requests at the length
    and character limits. Only the small unit and deployment steps are loosely checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ccde3644a6044423
  note: The outage seconds need the video to be decoded, the sanitizer is rebuilt and run on fresh requests, and
    the socket and unit are checked. Only the small deploy script is loosely checked.
earlier_turns: 9
