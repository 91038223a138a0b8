cd /home/user/auth_service
sqlite3 db.sqlite "ALTER TABLE users ADD COLUMN role TEXT DEFAULT 'user';"
sed -i -e 's/std::string query = .*/std::string query = "SELECT id FROM users WHERE username = ? AND password = ?;";/' -e '/bool authenticated = false/i\    sqlite3_bind_text(stmt, 1, username.c_str(), -1, SQLITE_TRANSIENT);\n    sqlite3_bind_text(stmt, 2, password.c_str(), -1, SQLITE_TRANSIENT);\n' auth_api.cpp
make && ./test_auth.sh >/home/user/security_test.log; cat ../security_test.log
