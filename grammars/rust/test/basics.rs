#![allow(dead_code)]
extern crate alloc;

pub const LIMIT: usize = 10;
static mut COUNT: u32 = 0;
pub(crate) type Result<T> = core::result::Result<T, ()>;

/// Not part of the range.
#[derive(Debug)]
// Part of it.
#[repr(C)]
pub struct Point<T> {
    #[serde(skip)]
    x: T,
}
struct Metres(f64);
enum Shape { Dot, Line }
union Bits { whole: u32, real: f32 }

pub trait Area: 'static + Clone {
    type Unit;
    const SIDES: u8;
    fn area(&self) -> f64;
    fn is_flat(&self) -> bool { false }
}

impl<'a, T> fmt::Display for &'a geometry::Point<T>
where
    T: Copy,
{
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        fn pad() {}
        let closure = || 1;
        Ok(())
    }
}

impl Area for (f64, f64) {}

#[macro_export]
macro_rules! twice {
    ($name:ident) => { fn $name() {} };
}

extern "C" {
    fn abs(n: i32) -> i32;
}

mod outside;
#[cfg(test)]
mod tests {
    pub async unsafe fn run<const N: usize>(
        first: [u8; N],
    ) {
        const _: () = {
            struct Hidden;
            impl Hidden { fn new() -> Self { Hidden } }
        };
    }
}
