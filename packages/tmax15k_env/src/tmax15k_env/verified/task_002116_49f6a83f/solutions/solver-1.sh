cd /home/user/metric_agent
# The bisection runs in a clone so that the working tree stays as it is.
git clone -q . /tmp/bisect && (cd /tmp/bisect; git bisect start HEAD $(git rev-list --max-parents=0 HEAD) >/dev/null
git bisect run sh -c 'gcc encoder.c -o /tmp/enc && printf aaaaaaaa | timeout 0.3 /tmp/enc >/dev/null' | grep 'first bad')
sed -i '/if (count <= 3) {/,+2c\            count++;' encoder.c
gcc -O2 encoder.c -o /home/user/monitor_fixed
for n in 0 5 600 9000; do { head -c $n /dev/zero; head -c $n /dev/urandom; } > /tmp/in; cmp <(../monitor_fixed </tmp/in) <(/app/reference_encoder </tmp/in) && echo same; done
