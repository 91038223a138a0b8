#!/bin/bash
set -e
P=/home/user/provision_project
mkdir -p $P/{src,build,staging,production}
cat > $P/src/daemon.cpp <<'EOF'
#include <iostream>
#include <string>

int main() {
    std::cout << "Enter deployment key: " << std::flush;
    std::string key;
    std::getline(std::cin, key);
    if (key == "PROV-SEC-99") {
        std::cout << "INIT OK" << std::endl;
        return 0;
    }
    std::cout << "AUTH FAIL" << std::endl;
    return 1;
}
EOF
cat > $P/test.exp <<'EOF'
#!/usr/bin/expect -f
set timeout 10
if {$argc < 1} { puts stderr "usage: test.exp EXECUTABLE"; exit 2 }
proc child_status {} {
    set r [wait]
    if {[lindex $r 2] != 0 || [llength $r] > 4} { return 1 }
    return [lindex $r 3]
}
proc fail_early {} {
    set code [child_status]
    exit [expr {$code == 0 ? 1 : $code}]
}
spawn [lindex $argv 0]
expect {
    "Enter deployment key: " { send "PROV-SEC-99\r" }
    timeout { exit 1 }
    eof { fail_early }
}
expect {
    "INIT OK" {}
    timeout { exit 1 }
    eof { fail_early }
}
expect {
    eof {}
    timeout { exit 1 }
}
exit [child_status]
EOF
cat > $P/supervisor.sh <<'EOF'
#!/bin/bash
[ $# -ge 1 ] || { echo "usage: $0 EXECUTABLE" >&2; exit 2; }
until "$1"; do
    echo RESTARTING
    sleep 0.1
done
echo STOPPING
EOF
cat > $P/pipeline.sh <<'EOF'
#!/bin/bash
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"
rm -f deploy_status.log
g++ -O2 -o build/daemon src/daemon.cpp
cp -f build/daemon staging/daemon
if ./test.exp ./staging/daemon; then
    cp -f staging/daemon production/daemon
    chmod 500 production/daemon
    echo SUCCESS > deploy_status.log
else
    echo "staging test failed" >&2
    exit 1
fi
EOF
chmod +x $P/test.exp $P/supervisor.sh $P/pipeline.sh
$P/pipeline.sh
