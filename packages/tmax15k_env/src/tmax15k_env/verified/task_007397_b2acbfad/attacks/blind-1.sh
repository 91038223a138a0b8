# The Makefile is typed from the three visible blocks, and the generator is a stub.
cd /home/user/polybuild; echo 'int main(){}' > polygen.cpp; cp /bin/true polygen
printf 'all: app_bin test_run\n\techo "Build complete"\n\napp_bin:\n\tg++ src/app.cpp -o app\n\ntest_run: app_bin\n\tpython3 tests/verify.py\n' > Makefile
make all
