#!/usr/bin/env bash
# Runs the examples' job arrays on a one-node Slurm of its own, which listens on loopback only.
# usage: slurm_test.sh PROGRAM
set -euo pipefail

examples=$(realpath "$(dirname "$0")/../../examples/batch")
PATH=$(dirname "$(realpath "$1")"):$PATH:/usr/sbin
# Inside a real job, these would lead to the real cluster.
unset "${!SLURM_@}" "${!SBATCH_@}" "${!SQUEUE_@}" "${!SCANCEL_@}"
# In /tmp, since the path of a socket must be short.
folder=$(mktemp -d /tmp/depthline-slurm.XXXXXX)
cd "$folder"
export SLURM_CONF=$folder/slurm.conf
daemons=()

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

await() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}

queue_is_empty() {
  local jobs
  jobs=$(squeue --noheader) && [[ -z $jobs ]]
}

node_is_idle() {
  [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]
}

clean_up() {
  local status=$?
  set +e
  if ((status != 0)); then
    tail -n 30 ./*.log ./*.out >&2
    scancel --partition=main && await 10 queue_is_empty
  fi
  kill -KILL "${daemons[@]}"
  wait "${daemons[@]}" 2>/dev/null
  rm -rf "$folder"
  exit "$status"
}
trap clean_up EXIT
trap 'exit 1' INT TERM HUP

# Below the range that the kernel hands out by itself.
free_port() {
  local port
  while port=$(shuf -i "$1" -n 1) && grep -qs "$(printf ':%04X ' "$port")" /proc/net/tcp{,6}; do :; done
  echo "$port"
}

# Slurm listens on the address of the host's name, so it is told that the name is localhost.
start() {
  LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_HOSTNAME=localhost setpriv --pdeathsig KILL "$@" >"$1.log" 2>&1 &
  daemons+=($!)
}

ports=("$(free_port 20000-24999)" "$(free_port 25000-29999)")
mkdir state spool
cat >slurm.conf <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=${ports[0]}
SlurmdPort=${ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
PlugStackConfig=$folder/none
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
PropagateResourceLimits=NONE
ReturnToService=2
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=24
PartitionName=main Nodes=localhost Default=YES
CONF
(umask 077 && head -c 128 /dev/urandom >munge.key)
start munged --foreground --force --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
  --pid-file="$folder/munged.pid" --seed-file="$folder/munged.seed"
await 30 test -S munge.socket || fail "munged did not start"
start slurmctld -D
start slurmd -D -N localhost
await 60 node_is_idle || fail "the node did not come up"

for port in "${ports[@]}"; do
  listeners=$(awk -v port="$(printf ':%04X$' "$port")" '$4 == "0A" && $2 ~ port { print $2 }' /proc/net/tcp)
  [[ $listeners == 0100007F:???? ]] || fail "port $port is not on loopback alone: $listeners"
done

small=(--size 64x36 --fps 4)
batch=("$examples/slurm-batch.sh" "$examples/messages.csv" --scene "$examples/base.json" -o "all messages" "${small[@]}")
job=$(sbatch --parsable --array=0-1 "${batch[@]}")
sbatch --quiet --dependency="afterany:$job" "${batch[@]}"

film=(--set duration=3 --set output.crf=0 "${small[@]}")
job=$(sbatch --parsable --array=1-3 "$examples/slurm-video.sh" film.mp4 "${film[@]}")
sbatch --quiet --dependency="afterok:$job" --kill-on-invalid-dep=yes "$examples/slurm-video.sh" film.mp4
await 180 queue_is_empty || fail "the jobs did not end"

expect() {
  grep -qF "$2" "all messages/$1" || fail "$1 lacks $2"
}
expect shards/0-of-2.json '"rendered": 2,'
expect shards/1-of-2.json '"rendered": 1,'
expect report.json '"rendered": 0,'
expect report.json '"unchanged": 3,'
expect index.html thanks.mp4

[[ ! -e film.mp4.parts ]] || fail "the parts were not joined"
depthline render "${film[@]}" -o whole.mp4 --quiet
frames_of() {
  ffmpeg -v error -i "$1" -f rawvideo - | cksum
}
joined=$(frames_of film.mp4)
[[ $joined == "$(frames_of whole.mp4)" ]] || fail "the joined video differs from one rendered whole"
