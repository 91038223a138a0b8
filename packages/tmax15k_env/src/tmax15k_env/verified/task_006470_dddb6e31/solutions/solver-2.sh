cd /home/user/pr_review
sed -i -e '/# BUG/d' -e 's/^# lib\./lib./' -e 's/\] > 0 and/] <= 0 or/' -e 's/% 2 == 0/% 2 != 0/' src/vm.py
python3 $PWD/src/vm.py $PWD/tests/test_payload.json; cat output.log
