//! A change to a game's rules, in the words that players are told it in.

/// It lives in a `static`, whose address names it.
#[derive(Debug)]
pub struct Twist {
    pub name: &'static str,
    pub detail: &'static str,
}

impl Twist {
    pub const fn new(name: &'static str, detail: &'static str) -> Self {
        Self { name, detail }
    }
}

impl PartialEq for Twist {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
