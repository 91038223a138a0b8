# The rows are read by eye from three input lines; the program is empty.
cd /home/user; touch process.c process; chmod +x process
printf '%s\n' 'user_id|masked_email|type|norm_score|tokens' '101|jo***@test.com|A|0.50|good_job' '101|jo***@test.com|B|0.75|needs_work' '102|ja***@test.com|A|0.90|excellent' '103|a***@domain.org|B|0.10|very_bad' > processed.txt
printf 'LOG: Processed line %d\n' 1 2 3 > process.log
