//! The `zephyrus` program.

// So that a double click on Windows opens no console.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    // Started from a console, it prints there. With none to join, there is nobody to print for.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    zephyrus::run_program()
}
