cd /home/user/pr_review
sed -i -e '/# BUG/d' -e 's/^# lib\./lib./' -e 's/> 0 and args\[0\] % 2 == 0/<= 0 or args[0] % 2 != 0/' src/vm.py
python3 /home/user/pr_review/src/vm.py /home/user/pr_review/tests/test_payload.json
