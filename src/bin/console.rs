//! Runs the `zephyrus` program beside it, and waits for it.
//!
//! A Windows shell does not wait for a windowed program, and so loses its output and exit code.
//! This one ships as `zephyrus.com`, which the shell finds before `zephyrus.exe`.

use std::{
    env, io,
    process::{Command, ExitCode},
};

fn main() -> io::Result<ExitCode> {
    // The program gets Ctrl+C too, and prints what it has so far.
    ctrlc::set_handler(|| {}).map_err(io::Error::other)?;
    let program =
        env::current_exe()?.with_file_name(format!("zephyrus{}", env::consts::EXE_SUFFIX));
    let status = Command::new(program).args(env::args_os().skip(1)).status()?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
