//! Lists the languages in `assets/words`, so that a new language is one new file and no code.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "assets/words";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut names = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        let Some(name) = file.strip_suffix(".txt").filter(|name| !name.starts_with('.')) else { continue };
        if !name.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return Err(io::Error::other(format!(
                "{FOLDER}/{file}: a language's file is named in letters from a to z"
            )));
        }
        names.push(name.to_owned());
    }
    // The first is the default.
    names.sort_by_key(|name| (name != "english", name.clone()));
    let (count, mut variants, mut all, mut sources) = (names.len(), String::new(), String::new(), String::new());
    for name in &names {
        let variant = name[..1].to_uppercase() + &name[1..];
        variants += &format!("{variant}, ");
        all += &format!("Lang::{variant}, ");
        sources += &format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{FOLDER}/{name}.txt\")), ");
    }
    let code = format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]\npub enum Lang {{ #[default] {variants} }}\n\
         pub const LANGUAGES: [Lang; {count}] = [{all}];\nconst SOURCES: [&str; {count}] = [{sources}];\n"
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs"), code)
}
