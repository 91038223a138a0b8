cd /app/bio_spectral_graph
sed -i 's|(error / tolerance)|(tolerance / error)|' src/integrator.rs
# The two crates cannot be fetched offline, so small local crates supply the calls that the tool uses.
for c in ndarray hdf5; do mkdir -p local/$c/src; printf '[package]\nname="%s"\nversion="0.1.0"\nedition="2021"\n[dependencies]\n' $c >local/$c/Cargo.toml; sed -i "s|^$c = .*|$c = { path = \"local/$c\" }|" Cargo.toml; done
echo 'ndarray={path="../ndarray"}' >>local/hdf5/Cargo.toml
cat >local/ndarray/src/lib.rs <<'P'
use std::ops::*;
#[derive(Clone)] pub struct Array1<T>(Vec<T>);
impl<T:Clone> Array1<T>{pub fn from_elem(n:usize,v:T)->Self{Self(vec![v;n])}}
impl<T> Deref for Array1<T>{type Target=[T];fn deref(&self)->&[T]{&self.0}}
impl<T> DerefMut for Array1<T>{fn deref_mut(&mut self)->&mut [T]{&mut self.0}}
pub struct Array2<T>(pub [usize;2],pub Vec<T>);
impl<T> Array2<T>{pub fn shape(&self)->&[usize]{&self.0}}
impl<T> Index<[usize;2]> for Array2<T>{type Output=T;fn index(&self,i:[usize;2])->&T{&self.1[i[0]*self.0[1]+i[1]]}}
P
cat >local/hdf5/src/lib.rs <<'P'
use std::{ffi::CString,os::raw::c_char};
#[link(name="hdf5_serial")] extern "C"{
 static H5T_NATIVE_DOUBLE_g:i64;
 fn H5Fopen(n:*const c_char,f:u32,p:i64)->i64;
 fn H5Dopen2(f:i64,n:*const c_char,p:i64)->i64;
 fn H5Dget_space(d:i64)->i64;
 fn H5Sget_simple_extent_dims(s:i64,d:*mut usize,m:*mut usize)->i32;
 fn H5Dread(d:i64,t:i64,m:i64,f:i64,p:i64,b:*mut f64)->i32;
}
pub struct File(i64); pub struct Dataset(i64);
fn ok(v:i64)->Result<i64,()>{if v<0{Err(())}else{Ok(v)}}
impl File{
 pub fn open(p:&str)->Result<File,()>{let c=CString::new(p).unwrap();ok(unsafe{H5Fopen(c.as_ptr(),0,0)}).map(File)}
 pub fn dataset(&self,p:&str)->Result<Dataset,()>{let c=CString::new(p).unwrap();ok(unsafe{H5Dopen2(self.0,c.as_ptr(),0)}).map(Dataset)}
}
impl Dataset{pub fn read_2d(&self)->Result<ndarray::Array2<f64>,()>{unsafe{
 let mut d=[0;32];
 if H5Sget_simple_extent_dims(H5Dget_space(self.0),d.as_mut_ptr(),std::ptr::null_mut())!=2{return Err(())}
 let mut v=vec![0.0;d[0]*d[1]];ok(H5Dread(self.0,H5T_NATIVE_DOUBLE_g,0,0,0,v.as_mut_ptr()) as i64)?;
 Ok(ndarray::Array2([d[0],d[1]],v))}}}
P
cargo build --release --offline -q; mkdir -p /home/user/results
target/release/bio_spectral_graph /home/user/data/evolution_graph.h5 /home/user/results/state_distribution.csv; head -4 /home/user/results/*
