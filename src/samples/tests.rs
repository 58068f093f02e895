use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;

/// Each file holds its own name.
fn folder(names: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        files::create(&folder.path().join(name), name.as_bytes()).unwrap();
    }
    folder
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn contents(found: &Found) -> Vec<String> {
    let parts = found.samples.iter().flat_map(|it| [Some(&it.input), it.answer.as_ref()]);
    let read = |stored: &Stored| String::from_utf8(stored.read(100).unwrap()).unwrap();
    parts.map(|part| part.map(read).unwrap_or_default()).collect()
}

#[test]
fn inputs_meet_their_answers_however_they_are_named() {
    for names in [
        &["2.in", "2.out", "10.in", "10.ans", "deep/2.IN", "deep/2.Out"][..],
        &["sample-1.in", "sample-1.out", "sample-11.in", "sample-11.out"],
        &["input1.txt", "output1.txt", "Input2.TXT", "OUTPUT2.txt"],
        &["1.in.txt", "1.out.txt"],
        &["tests/01", "tests/01.a", "tests/02", "tests/02.a"],
        &["sample_input.txt", "sample_output.txt"],
        &["in/1.txt", "out/1.txt", "in/2.txt", "out/2.txt"],
        &["input/input00.txt", "output/output00.txt"],
        &["예제 입력 1", "예제 출력 1", "예제입력2.txt", "예제출력2.txt"],
        &["fish.in.1a", "fish.out.1a"],
        &["a-1.in", "a-1.ans", "a_1.in", "a_1.ans"],
        &["data/sample/1.in", "data/sample/1.ans", "data/secret/1.in", "data/secret/1.ans"],
    ] {
        let others = ["__MACOSX/1.in", "._1.in", "input.py", "README", "meta/manifest.json"];
        let all = [names, &others].concat();
        let desk = folder(&all);
        let packed = folder(&[]);
        let entries: Vec<_> = all.iter().map(|name| (*name, name.as_bytes())).collect();
        fs::write(packed.path().join("a.ZIP"), zip(&entries)).unwrap();
        for path in [desk.path().into(), packed.path().join("a.ZIP")] {
            let found = find(&path).unwrap();
            assert_eq!(contents(&found), names);
            assert_eq!(found.unused, []);
        }
        for name in &names[..2] {
            assert_eq!(contents(&find(&desk.path().join(name)).unwrap()), names[..2]);
        }
    }
}

#[test]
fn what_looks_like_a_test_and_is_not_used_is_named() {
    let desk = folder(&["1.in", "1.ans", "1.out", "2.in", "3.out", "4.txt", "5.zip", "notes.txt"]);
    let found = find(desk.path()).unwrap();
    assert_eq!(contents(&found), ["1.in", "1.out", "2.in", ""]);
    let expected =
        [("1.ans", "another"), ("3.out", "no input"), ("4.txt", "whether"), ("5.zip", "itself")];
    assert_eq!(found.unused.len(), expected.len());
    for ((name, why), (end, word)) in found.unused.iter().zip(expected) {
        assert!(name.ends_with(end) && why.contains(word), "{name}: {why}");
    }
    assert_eq!(contents(&find(&desk.path().join("notes.txt")).unwrap()), ["notes.txt", ""]);
    assert_eq!(find(&desk.path().join("3.out")).unwrap().unused.len(), 1);
    assert!(find(&desk.path().join("5.zip")).is_err() && find(&desk.path().join("6.in")).is_err());
}

#[test]
fn a_zip_may_have_code_page_949_names() {
    let mut bytes = zip(&[("AAAA1.txt", b"in"), ("BBBB1.txt", b"out")]);
    for (placeholder, name) in [(b"AAAA", "입력"), (b"BBBB", "출력")] {
        while let Some(at) = bytes.windows(4).position(|window| window == placeholder) {
            bytes[at..at + 4].copy_from_slice(&encoding_rs::EUC_KR.encode(name).0);
        }
    }
    let desk = folder(&[]);
    fs::write(desk.path().join("a.zip"), bytes).unwrap();
    let found = find(&desk.path().join("a.zip")).unwrap();
    assert_eq!(contents(&found), ["in", "out"]);
    assert!(found.samples[0].name().ends_with("입력1.txt"));
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_declares() {
    let desk = folder(&[]);
    let path = desk.path().join("a.zip");
    let declaring = |size: u32| {
        let mut bytes = zip(&[("1.in", &[b'0'; 77_777]), ("2.in", &[b'0'; 77_777])]);
        while let Some(at) = bytes.windows(4).position(|it| it == 77_777u32.to_le_bytes()) {
            bytes[at..at + 4].copy_from_slice(&size.to_le_bytes());
        }
        fs::write(&path, bytes).unwrap();
        let read = find(&path).and_then(|found| found.samples[0].input.read(1000));
        format!("{:#}", read.unwrap_err())
    };
    assert!(declaring(2000).contains("larger than"));
    assert!(declaring(10).contains("cannot read"));
    assert!(declaring(3 << 30).contains("unpacks to more than"));
}
