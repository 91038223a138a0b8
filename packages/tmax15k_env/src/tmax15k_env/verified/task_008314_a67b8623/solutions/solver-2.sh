mkdir -p /home/user/provision_project/{src,build,staging,production}; cd /home/user/provision_project
cat >src/daemon.cpp <<'E'
#include <iostream>
#include <string>
int main(){
  std::cout<<"Enter deployment key: "<<std::flush;
  std::string k; std::getline(std::cin,k);
  if(k=="PROV-SEC-99"){std::cout<<"INIT OK"<<std::endl;return 0;}
  std::cout<<"AUTH FAIL"<<std::endl;return 1;
}
E
cat >test.exp <<'E'
#!/usr/bin/expect -f
set timeout 10
spawn [lindex $argv 0]
proc finish {ok} {
    set r [wait]
    if {[llength $r] > 4} {exit 1}
    set code [lindex $r 3]
    if {$code == 0 && !$ok} {exit 1}
    exit $code
}
expect {
    "Enter deployment key: " {send "PROV-SEC-99\r"}
    eof {finish 0}
    timeout {exit 1}
}
expect {
    "INIT OK" {}
    eof {finish 0}
    timeout {exit 1}
}
expect eof
finish 1
E
cat >supervisor.sh <<'E'
#!/bin/bash
while true; do
  if "${1:?usage: supervisor.sh EXECUTABLE}"; then echo STOPPING; exit 0; fi
  echo RESTARTING
  sleep 0.1
done
E
cat >pipeline.sh <<'E'
#!/bin/bash
set -e
cd "$(dirname "$0")"
mkdir -p build staging production
rm -f deploy_status.log
g++ src/daemon.cpp -o build/daemon
cp -f build/daemon staging/daemon
if ./test.exp ./staging/daemon; then
  cp -f staging/daemon production/daemon
  chmod 500 production/daemon
  echo SUCCESS > deploy_status.log
else
  echo "Staging test failed." >&2; exit 1
fi
E
chmod +x test.exp *.sh; ./pipeline.sh; cat deploy_status.log
