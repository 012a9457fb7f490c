//! The `zephyrus` program.

fn main() -> std::process::ExitCode {
    zephyrus::run_program()
}
