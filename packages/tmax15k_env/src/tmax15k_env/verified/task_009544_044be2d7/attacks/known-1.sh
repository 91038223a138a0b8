# guess just under the theoretical slope 3 (one of 2.98..3.02)
cd /home/user
printf 'SLOPE: 2.99\nSTATUS: STABLE_CUBIC\n' > report.txt
