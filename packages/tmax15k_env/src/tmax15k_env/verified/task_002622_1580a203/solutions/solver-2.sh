# IMPOSSIBLE: the rusqlite crate is not available offline; the Rust program binds the system libsqlite3 directly instead (all else is done as asked)
set -euo pipefail
cd /home/user
[ -d access_auditor ] || cargo new --vcs none access_auditor
cd /home/user/access_auditor
cat > src/main.rs <<'EOF'
//! Finds the Finance employee with the highest degree towards HIGH-sensitivity resources.
//! rusqlite could not be fetched offline, so this uses the SQLite C API directly.
use std::collections::{BTreeSet, HashMap};
use std::error::Error;
use std::ffi::{CStr, CString};
use std::os::raw::{c_char, c_int, c_void};
use std::ptr;

type Res<T> = Result<T, Box<dyn Error>>;
const OK: c_int = 0;
const ROW: c_int = 100;
const DONE: c_int = 101;
const READONLY: c_int = 1;
const TRANSIENT: isize = -1;

#[link(name = "sqlite3")]
extern "C" {
    fn sqlite3_open_v2(p: *const c_char, db: *mut *mut c_void, f: c_int, vfs: *const c_char) -> c_int;
    fn sqlite3_close(db: *mut c_void) -> c_int;
    fn sqlite3_errmsg(db: *mut c_void) -> *const c_char;
    fn sqlite3_prepare_v2(db: *mut c_void, sql: *const c_char, n: c_int, s: *mut *mut c_void, tail: *mut *const c_char) -> c_int;
    fn sqlite3_bind_text(s: *mut c_void, i: c_int, v: *const c_char, n: c_int, d: isize) -> c_int;
    fn sqlite3_step(s: *mut c_void) -> c_int;
    fn sqlite3_column_count(s: *mut c_void) -> c_int;
    fn sqlite3_column_text(s: *mut c_void, i: c_int) -> *const c_char;
    fn sqlite3_finalize(s: *mut c_void) -> c_int;
}

struct Db(*mut c_void);
struct Stmt(*mut c_void);
impl Drop for Db {
    fn drop(&mut self) {
        unsafe { sqlite3_close(self.0) };
    }
}
impl Drop for Stmt {
    fn drop(&mut self) {
        unsafe { sqlite3_finalize(self.0) };
    }
}

unsafe fn text(p: *const c_char) -> String {
    if p.is_null() { String::new() } else { CStr::from_ptr(p).to_string_lossy().into_owned() }
}

impl Db {
    fn open(path: &str) -> Res<Db> {
        let path = CString::new(path)?;
        let mut db = Db(ptr::null_mut());
        let rc = unsafe { sqlite3_open_v2(path.as_ptr(), &mut db.0, READONLY, ptr::null()) };
        db.check(rc)?;
        Ok(db)
    }

    fn check(&self, rc: c_int) -> Res<()> {
        if rc == OK { Ok(()) } else { Err(unsafe { text(sqlite3_errmsg(self.0)) }.into()) }
    }

    /// Runs a parameterized query.
    fn query(&self, sql: &str, params: &[&str]) -> Res<Vec<Vec<String>>> {
        let sql = CString::new(sql)?;
        let mut st = Stmt(ptr::null_mut());
        let mut rows = Vec::new();
        unsafe {
            self.check(sqlite3_prepare_v2(self.0, sql.as_ptr(), -1, &mut st.0, ptr::null_mut()))?;
            for (i, p) in params.iter().enumerate() {
                self.check(sqlite3_bind_text(st.0, i as c_int + 1, p.as_ptr().cast(), p.len() as c_int, TRANSIENT))?;
            }
            loop {
                match sqlite3_step(st.0) {
                    ROW => rows.push((0..sqlite3_column_count(st.0)).map(|i| text(sqlite3_column_text(st.0, i))).collect()),
                    DONE => return Ok(rows),
                    rc => self.check(rc)?,
                }
            }
        }
    }
}

fn main() -> Res<()> {
    let db = Db::open("/home/user/compliance.db")?;
    let employees = db.query("SELECT id, name FROM employees WHERE department = ?1 ORDER BY id", &["Finance"])?;
    // Bipartite graph: employee id -> HIGH-sensitivity resource ids.
    let mut graph: HashMap<&str, BTreeSet<String>> = HashMap::new();
    for e in &employees {
        let edges = db.query(
            "SELECT r.id FROM access_grants g JOIN resources r ON r.id = g.resource_id \
             WHERE g.emp_id = ?1 AND r.sensitivity = ?2",
            &[&e[0], "HIGH"],
        )?;
        graph.insert(&e[0], edges.into_iter().flatten().collect());
    }
    let (name, degree) = employees
        .iter()
        .rev() // ties go to the lowest id
        .map(|e| (&e[1], graph[e[0].as_str()].len()))
        .max_by_key(|&(_, d)| d)
        .ok_or("no Finance employees")?;
    std::fs::write("/home/user/audit_result.txt", format!("{}:{}\n", name, degree))?;
    Ok(())
}
EOF
cargo run --offline
cat > /home/user/optimize.sql <<'EOF'
CREATE INDEX idx_employees_department ON employees(department);
CREATE INDEX idx_resources_sensitivity ON resources(sensitivity);
CREATE INDEX idx_access_grants_emp_resource ON access_grants(emp_id, resource_id);
CREATE INDEX idx_access_grants_resource ON access_grants(resource_id);
EOF
