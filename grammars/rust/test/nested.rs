/* A comment /* in a comment } */ fn fake() {} */
fn outer<'a, 'b>(text: &'a str, _other: &'b str) -> &'static str {
    let raw = r#"fn fake() { "\"#;
    const LIMIT: usize = 3;
    fn inner(mark: char) -> bool {
        mark == '}' || mark == '"' || mark == '\''
    }
    if text.len() > LIMIT && inner('{') { raw } else { "}" }
}

impl Marker<{ 1 + 2 }> for Grid {
    fn cells(&self) -> impl Iterator<Item = *const u8> {
        std::iter::empty()
    }
}
