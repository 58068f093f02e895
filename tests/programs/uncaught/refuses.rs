fn main() {
    let input: usize = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
    assert!([0, 1, 2][input % 4] != 1);
    let _ = std::thread::spawn(move || match input {
        2 => panic!("no"),
        4 => "x".parse().unwrap(),
        _ => 0,
    })
    .join();
}
