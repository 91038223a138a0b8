#!/usr/bin/env bash
# Boots Debian 13 under qemu, with cgroup v2, AppArmor, Docker and Podman, and runs a script of this folder in it.
# Started by `./run test-hosts`. The guest has no network, so it is handed this engine's shared layers.
set -euo pipefail
cd "$(dirname "$0")/../.."

WORK=${TMAX15K_GUEST_DIR:-/var/tmp/tmax15k-guest}
ROOT=$WORK/root SHARE=$WORK/share
PACKAGES=linux-image-amd64,systemd,systemd-sysv,udev,dbus-user-session,libpam-systemd,apparmor,procps,python3
PACKAGES+=,docker.io,docker-cli,podman,uidmap,rootlesskit,slirp4netns,passt,iptables,nftables,iproute2,ca-certificates

make_root() {
    [ -d "$ROOT" ] || { rm -rf "$ROOT.new"; mmdebstrap --include=$PACKAGES trixie "$ROOT.new"; mv "$ROOT.new" "$ROOT"; }
    uv export --quiet --frozen --no-emit-workspace --no-hashes --no-dev --package tmax15k-env >"$WORK/requirements"
    uv pip install --quiet --python-version 3.13 --target "$ROOT/usr/local/lib/python3.13/dist-packages" \
        -r "$WORK/requirements" pytest pytest-asyncio pytest-timeout
    chroot "$ROOT" python3 -m compileall -qq /usr/local/lib/python3.13 || true
    chroot "$ROOT" id user >/dev/null 2>&1 || chroot "$ROOT" useradd --create-home --shell /bin/bash user
    echo guest >"$ROOT/etc/hostname"
    printf '127.0.0.1 localhost guest\n' >"$ROOT/etc/hosts"
    printf '/dev/vda / ext4 defaults 0 0\nshare /share 9p trans=virtio,msize=1048576 0 0\n' >"$ROOT/etc/fstab"
    mkdir -p "$ROOT/share"
    cat >"$ROOT/etc/systemd/system/tests.service" <<'EOF'
[Unit]
After=multi-user.target
RequiresMountsFor=/share
SuccessAction=poweroff
FailureAction=poweroff
[Service]
Environment=HOME=/root
ExecStart=/bin/bash -c 'bash /share/command >/dev/console 2>&1; echo $? >/share/status'
[Install]
WantedBy=multi-user.target
EOF
    chroot "$ROOT" systemctl --quiet enable tests.service
    chroot "$ROOT" systemctl --quiet mask serial-getty@ttyS0.service
    chroot "$ROOT" systemctl --quiet disable docker.service docker.socket podman.socket podman.service
    chroot "$ROOT" systemctl --quiet --global disable podman.socket podman.service
    python tests/hosts/save_layers.py "$WORK/layers.tar"
    chmod a+r "$WORK/layers.tar"
    unshare --mount --pid --net --fork bash tests/hosts/load_layers.sh "$ROOT" "$WORK/layers.tar"
    rm "$WORK/layers.tar"
    mke2fs -q -F -t ext4 -d "$ROOT" "$WORK/disk.new" 60G
    mv "$WORK/disk.new" "$WORK/disk"
}

mkdir -p "$SHARE"
[ -e "$WORK/disk" ] || make_root
git ls-files -z --cached --others --exclude-standard | tar -cf "$SHARE/checkout.tar" --null --ignore-failed-read -T -
echo "rm -rf /checkout; mkdir /checkout; cd /checkout; tar -xf /share/checkout.tar; bash tests/hosts/inside.sh ${*@Q}" \
    >"$SHARE/command"
rm -f "$SHARE/status"
qemu-system-x86_64 -accel tcg,thread=multi -cpu Nehalem -smp 2 -m 4G -nic none -nographic -monitor none -no-reboot \
    -kernel "$ROOT"/boot/vmlinuz-* -initrd "$ROOT"/boot/initrd.img-* -append 'root=/dev/vda rw console=ttyS0 quiet mitigations=off' \
    -drive "file=$WORK/disk,format=raw,if=virtio,cache=unsafe,discard=unmap" \
    -virtfs "local,path=$SHARE,mount_tag=share,security_model=none" </dev/null
exit "$(cat "$SHARE/status")"
