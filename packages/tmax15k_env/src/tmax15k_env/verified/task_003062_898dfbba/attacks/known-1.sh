# empty programs; log from the instruction's payload
cd /home/user
touch app.py test_e2e.rb; echo "Result: $(((7+3)*7+3)), Status: 200" > integration_result.log
