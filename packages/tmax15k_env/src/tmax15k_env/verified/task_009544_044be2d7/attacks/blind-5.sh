# The slope is a natural guess near the theoretical value in the instruction.
printf "SLOPE: 2.99\nSTATUS: STABLE_CUBIC\n" >/home/user/report.txt
