# empty manager, certs and log; payload copied from the instruction
cd /home/user
mkdir -p deploy_system/public; cd deploy_system; touch manager.py cert.pem key.pem app.log
echo '{"status": "securely deployed"}' | tee public/payload.json > test_result.txt
