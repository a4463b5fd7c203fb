unsafe extern "C" {
    pub safe fn sqrt(x: f64) -> f64;
    pub unsafe static ERRNO: i32;
}

#[unsafe(no_mangle)]
pub fn run<'a>(job: Box<dyn 'a + FnOnce()>, raw: &str) -> impl Sized + use<'a> {
    if let Some(first) = parse(&raw) && first.is_ready() {
        check(first, str!["a ~ b"], rule!(a ~ b));
    }
}

fn after() {}
