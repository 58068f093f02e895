fn main() -> std::process::ExitCode {
    boardfuzz::internal::main()
}
