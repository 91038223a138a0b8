cd /home/user
python3 - <<'E'
s=open('src/relax.c').read()
s=s.replace("int dt_divisor = 1; // Missing adaptive step size logic","""int max_grad = 0;
        for (int i = 0; i < n; i++) {
            if (abs(grad[i]) > max_grad) max_grad = abs(grad[i]);
        }
        int dt_divisor = max_grad / 10 + 1;""").replace('while (scanf','while (n < MAX_N && scanf')
open('src/relax.c','w').write(s)
E
gcc -O2 src/relax.c -o relax_out
printf '>A\n1 1 5 -40 300 7\n' | ./relax_out
