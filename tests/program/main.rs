//! The program as a user meets it: started from an empty folder, with no display.

mod bad_files;
mod check;
mod encodings;
mod flags;
mod floors;
mod formats;
mod import;
mod limits;
mod manual;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod monkey;
mod odd_states;
mod odds;
mod out;
mod posts;
mod run;
mod sandbox;
mod saves;
mod simulate;
mod typed;
mod usage;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod x11;
