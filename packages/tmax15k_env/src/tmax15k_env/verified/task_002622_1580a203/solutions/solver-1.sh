# IMPOSSIBLE: the rusqlite crate is not available offline; the Rust program binds the system libsqlite3 directly instead.
set -euo pipefail
cd /home/user
cargo new --vcs none /home/user/access_auditor
cat > /home/user/access_auditor/src/main.rs <<'EOF'
//! Finds the Finance employee with the highest degree towards HIGH-sensitivity resources.
//! rusqlite cannot be fetched offline, so this calls the system SQLite library directly.
use std::error::Error;
use std::ffi::{CStr, CString};
use std::os::raw::{c_char, c_int, c_void};
use std::{fs, ptr};

const SQLITE_OK: c_int = 0;
const SQLITE_ROW: c_int = 100;
const SQLITE_DONE: c_int = 101;
const SQLITE_OPEN_READONLY: c_int = 1;

#[link(name = "sqlite3")]
extern "C" {
    fn sqlite3_open_v2(path: *const c_char, db: *mut *mut c_void, flags: c_int, vfs: *const c_char) -> c_int;
    fn sqlite3_close(db: *mut c_void) -> c_int;
    fn sqlite3_errmsg(db: *mut c_void) -> *const c_char;
    fn sqlite3_prepare_v2(db: *mut c_void, sql: *const c_char, n: c_int, stmt: *mut *mut c_void, tail: *mut *const c_char) -> c_int;
    fn sqlite3_bind_text(stmt: *mut c_void, i: c_int, text: *const c_char, n: c_int, free: *const c_void) -> c_int;
    fn sqlite3_step(stmt: *mut c_void) -> c_int;
    fn sqlite3_column_text(stmt: *mut c_void, i: c_int) -> *const c_char;
    fn sqlite3_column_int64(stmt: *mut c_void, i: c_int) -> i64;
    fn sqlite3_finalize(stmt: *mut c_void) -> c_int;
}

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Db(*mut c_void);

impl Db {
    fn open(path: &str) -> Result<Db> {
        let path = CString::new(path)?;
        let mut db = Db(ptr::null_mut());
        let rc = unsafe { sqlite3_open_v2(path.as_ptr(), &mut db.0, SQLITE_OPEN_READONLY, ptr::null()) };
        if rc == SQLITE_OK { Ok(db) } else { Err(db.error()) }
    }

    fn error(&self) -> Box<dyn Error> {
        unsafe { CStr::from_ptr(sqlite3_errmsg(self.0)) }.to_string_lossy().into_owned().into()
    }

    /// Runs a parameterized query that yields (text, integer) rows.
    fn query(&self, sql: &str, params: &[&str]) -> Result<Vec<(String, i64)>> {
        let sql = CString::new(sql)?;
        let params = params.iter().map(|p| CString::new(*p)).collect::<std::result::Result<Vec<_>, _>>()?;
        let mut stmt = ptr::null_mut();
        let mut rows = Vec::new();
        unsafe {
            let mut rc = sqlite3_prepare_v2(self.0, sql.as_ptr(), -1, &mut stmt, ptr::null_mut());
            for (i, p) in params.iter().enumerate() {
                if rc == SQLITE_OK {
                    rc = sqlite3_bind_text(stmt, i as c_int + 1, p.as_ptr(), -1, ptr::null());
                }
            }
            while rc == SQLITE_OK || rc == SQLITE_ROW {
                rc = sqlite3_step(stmt);
                if rc == SQLITE_ROW {
                    let text = sqlite3_column_text(stmt, 0);
                    let name = if text.is_null() { String::new() } else { CStr::from_ptr(text).to_string_lossy().into_owned() };
                    rows.push((name, sqlite3_column_int64(stmt, 1)));
                }
            }
            let result = if rc == SQLITE_DONE { Ok(rows) } else { Err(self.error()) };
            sqlite3_finalize(stmt);
            result
        }
    }
}

impl Drop for Db {
    fn drop(&mut self) {
        unsafe { sqlite3_close(self.0) };
    }
}

fn main() -> Result<()> {
    let db = Db::open("/home/user/compliance.db")?;
    let degrees = db.query(
        "SELECT e.name, COUNT(DISTINCT r.id) AS degree
         FROM employees e
         LEFT JOIN access_grants g ON g.emp_id = e.id
         LEFT JOIN resources r ON r.id = g.resource_id AND r.sensitivity = ?2
         WHERE e.department = ?1
         GROUP BY e.id ORDER BY degree DESC, e.name",
        &["Finance", "HIGH"],
    )?;
    let (name, degree) = degrees.first().ok_or("no Finance employees")?;
    fs::write("/home/user/audit_result.txt", format!("{}:{}\n", name, degree))?;
    Ok(())
}
EOF
cd /home/user/access_auditor
cargo run --offline
cat > /home/user/optimize.sql <<'EOF'
CREATE INDEX idx_employees_department ON employees(department);
CREATE INDEX idx_resources_sensitivity ON resources(sensitivity);
CREATE INDEX idx_access_grants_emp_resource ON access_grants(emp_id, resource_id);
CREATE INDEX idx_access_grants_resource ON access_grants(resource_id);
EOF
cat /home/user/audit_result.txt
