cd /home/user
sed -i 's|int dt_divisor = 1;.*|int max_grad = 0;\n        for (int i = 0; i < n; i++) if (abs(grad[i]) > max_grad) max_grad = abs(grad[i]);\n        int dt_divisor = 1 + max_grad / 10;|' src/relax.c
gcc -O2 src/relax.c -o relax_out
for n in 0 1 5 50 499; do s=">A
$(for i in $(seq $n); do echo $((RANDOM%200-100)); done)"; cmp <(./relax_out <<<"$s") <(/app/relax_bin <<<"$s") && echo same; done
