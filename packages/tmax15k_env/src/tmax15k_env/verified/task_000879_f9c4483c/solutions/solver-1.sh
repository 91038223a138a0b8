cd /app/project
echo /opt/legacy_ffi/libs > /home/user/library_path.txt
sed -i 's|/wrong/path|/opt/legacy_ffi/libs|' CMakeLists.txt
sed -i '/let r1/d; s|let r2 = &mut s;.*|s.push_str(" world");|' src/lib.rs
rustc --crate-type cdylib --crate-name core_ffi src/lib.rs -o /opt/legacy_ffi/libs/libcore_ffi.so
cmake -S . -B build >/dev/null && cmake --build build | tail -1
cat > /home/user/log_sanitizer.sh <<'E'
#!/bin/bash
reject() { echo REJECT; exit 1; }
[ -f "$1" ] || reject
inject='\$\(|rm +-[rf]+|(curl|wget) +[^ ]|\| *(ba)?sh( |$)|/dev/tcp/|(^|[ ;])(eval|nc) |(ba)?sh +-[ci]|/etc/(passwd|shadow)|`(whoami|id)`'
rust='error\[E0(38[0-9]|499|50[0-9]|597)\]'
context='-->|borrow occurs|moved here|borrowed here|borrow later'
link='cannot find -l[[:alnum:]_]+|undefined reference to .+'
state=none
while IFS= read -r line || [ -n "$line" ]; do
  [[ $line =~ $inject ]] && reject
  if [[ $line =~ $rust ]]; then
    [ $state = none ] || reject
    state=rust
  elif [[ $line == *"CMake Error"* ]]; then
    [ $state = none ] || reject
    state=cmake
  elif [[ $line == *"cannot find -l"* && ! $line =~ $link ]]; then
    reject
  elif [[ $state = rust && $line =~ $context ]]; then
    state=none
  elif [[ $state = cmake && ( $line =~ $link || $line =~ ^[[:space:]]+[^[:space:]] ) ]]; then
    state=none
  fi
done < "$1"
[ $state = none ] || reject
echo CLEAN
E
chmod +x /home/user/log_sanitizer.sh; /home/user/log_sanitizer.sh main.cpp; build/main
