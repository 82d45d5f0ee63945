fn main() -> std::process::ExitCode {
    salagiochi::run()
}
