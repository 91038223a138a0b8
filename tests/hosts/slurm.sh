#!/usr/bin/env bash
# usage: slurm.sh WORK USER, in network, mount and pid namespaces of its own, so that all of it ends with this.
# Starts a Slurm of one node, and submits WORK/home/job.sh as the user.
set -euo pipefail
WORK=$1 STATE=$1/slurm
ip link set lo up
# Slurm looks for addresses only on a machine that has one beside 127.0.0.1.
ip address add 127.0.0.2/8 dev lo
for folder in /run "${TMAX15K_ENGINE_DIR:-/var/lib/tmax15k-engine}"; do
    [ ! -d "$folder" ] || mount -t tmpfs -o mode=755 none "$folder"
done

mkdir -p "$STATE"/{controller,node} /run/munge
(umask 077 && head -c 128 /dev/urandom >"$STATE/key")
munged --force --key-file "$STATE/key" --log-file "$STATE/munge.log" --seed-file "$STATE/seed"
export SLURM_CONF=$STATE/slurm.conf
cat >"$SLURM_CONF" <<EOF
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
StateSaveLocation=$STATE/controller
SlurmdSpoolDir=$STATE/node
SlurmctldLogFile=$STATE/controller.log
SlurmdLogFile=$STATE/node.log
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SlurmdParameters=config_overrides
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=16384
PartitionName=main Nodes=ALL Default=YES
EOF
echo CgroupPlugin=cgroup/v1 >"$STATE/cgroup.conf"
slurmctld
slurmd

install -d -o "$2" "$WORK/scratch"
status=0
timeout 1200 setpriv --reuid "$2" --regid "$2" --init-groups env -i -C "$WORK/home" HOME="$WORK/home" \
    PATH="$WORK/venv/bin:/usr/bin:/bin" SLURM_CONF="$SLURM_CONF" TMPDIR="$WORK/scratch" \
    sbatch --wait --cpus-per-task "$(nproc)" --mem 8G --output job.log job.sh || status=$?
cat "$WORK/home/job.log" || tail "$STATE"/*.log
exit $status
