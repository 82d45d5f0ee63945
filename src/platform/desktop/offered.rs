//! What a drop or a paste stands for under X11, where a file manager offers a file's address as text.

use super::{News, files, imported};
use percent_encoding::percent_decode;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

/// The first file that is named, or else the text or link itself, unless it is blank.
pub fn open(offered: Vec<u8>) -> Option<News> {
    match first_file(&offered) {
        Some(path) => Some(files::open(&path)),
        None if offered.trim_ascii().is_empty() => None,
        None => Some(imported(offered)),
    }
}

fn first_file(list: &[u8]) -> Option<PathBuf> {
    let path_of = |bytes: Vec<u8>| PathBuf::from(OsString::from_vec(bytes));
    let line = list.split(|byte| b"\r\n\0".contains(byte)).find(|line| !line.is_empty() && !line.starts_with(b"#"))?;
    let Some(address) = line.strip_prefix(b"file:") else {
        return Some(path_of(line.to_vec())).filter(|path| path.is_absolute() && path.is_file());
    };
    let path = match address.strip_prefix(b"//") {
        Some(with_host) => &with_host[with_host.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(path_of(percent_decode(path).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::text::fault;
    use crate::random;
    use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

    #[test]
    fn a_file_opens_however_it_is_named() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("città #1.txt"), "puzzle").unwrap();
        let (folder, name) = (folder.path().display(), "citt%C3%A0%20%231.txt");
        for list in [
            format!("file://{folder}/{name}\r\n"),
            format!("# two files\r\nfile://localhost{folder}/{name}\r\nfile:///other\r\n"),
            format!("file:{folder}/{name}\0"),
            format!("{folder}/città #1.txt\n"),
        ] {
            assert_eq!(open(list.clone().into()), Some(News::Imported(b"puzzle".into())), "{list}");
        }
        let refusal = News::Failure("port.unreadable", fault("system.folder", []));
        assert_eq!(open(format!("file://{folder}").into()), Some(refusal));
    }

    #[test]
    fn an_address_gives_back_any_path_and_may_be_cut_anywhere() {
        let chance = random::stream(9, 0);
        for length in 0..100 {
            let name = (0..length).map(|_| random::below(&chance, 256) as u8);
            let path: Vec<u8> = std::iter::once(b'/').chain(name).collect();
            let list = format!("file://host/{}\r\n", percent_encode(&path[1..], NON_ALPHANUMERIC));
            let read = |end: usize| first_file(&list.as_bytes()[..end]).map(|path| path.into_os_string().into_vec());
            assert_eq!(read(list.len()).as_ref(), Some(&path));
            for end in "file://host/".len()..list.len() {
                // Half an escape stays as it is written, in two bytes at most.
                let cut = read(end).unwrap();
                assert!(path.starts_with(&cut[..cut.len().saturating_sub(2)]), "{}", &list[..end]);
            }
        }
    }

    #[test]
    fn anything_else_is_read_as_text() {
        for text in ["https://example.org/#code\r\n", "// a title\n1.3", "/", "# a title\n", "file://"] {
            assert_eq!(open(text.into()), Some(News::Imported(text.into())));
        }
        assert_eq!(open(b" \r\n".into()), None);
    }
}
