fn main() -> std::process::ExitCode {
    upright::cli::main()
}
