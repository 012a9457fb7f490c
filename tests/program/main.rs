//! The program as a user meets it: started from an empty folder, with no display.

mod bad_files;
mod check;
mod desk;
mod flags;
mod manual;
mod odds;
mod run;
mod saves;
mod simulate;
mod usage;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod x11;
