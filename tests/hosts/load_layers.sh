#!/usr/bin/env bash
# usage: load_layers.sh ROOT ARCHIVE, in mount and pid namespaces of its own
# Has the guest's own engines load the archive, on this kernel. Emulated, each takes a quarter of an hour.
set -euo pipefail
mount --bind "$1" "$1"
cd "$1"
mount -t proc proc proc
mount --rbind /sys sys
mount --rbind /dev dev
mount -t tmpfs -o mode=755 run run
touch run/layers.tar
mount --bind "$2" run/layers.tar
pivot_root . mnt
umount --lazy /mnt
hash -r
export PATH=/usr/sbin:/usr/bin
install -d -m 700 -o user -g user /run/user/1000

as_root() { env -i PATH=$PATH HOME=/root "$@"; }
as_user() {
    setpriv --reuid user --regid user --init-groups env -i PATH=$PATH HOME=/home/user XDG_RUNTIME_DIR=/run/user/1000 "$@"
}
LOAD='dockerd --iptables=false --ip6tables=false --ip-forward=false --bridge=none --host "unix://$0" 2>/tmp/dockerd-$$ &
for _ in $(seq 60); do docker --host "unix://$0" images >/dev/null 2>&1 && break; sleep 1; done
docker --host "unix://$0" load --quiet --input /run/layers.tar; status=$?
[ $status = 0 ] || tail /tmp/dockerd-$$; kill $!; wait; exit $status'

as_root sh -c "$LOAD" /run/load.sock
as_user rootlesskit --copy-up=/etc --copy-up=/run sh -c "rm -rf /run/docker /run/containerd; $LOAD" /run/user/1000/load.sock
as_root podman load --quiet --input /run/layers.tar
as_user podman load --quiet --input /run/layers.tar
# Only the images are kept: the rest describes this machine.
rm -rf /tmp/* {/var/lib,/home/user/.local/share}/{containers/storage/{db.sql,libpod},docker/{network,containerd}}
